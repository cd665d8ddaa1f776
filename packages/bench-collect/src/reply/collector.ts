import { noticeOnce } from '@benchpipe/cli';
import type { BenchRecord } from '@benchpipe/records';
import { type Context, type Job, type Limits, type Options, type Outcome, type Run, SetupError } from '../collector.ts';
import { type Allowance, allowanceFor, mostTokensIn } from './allowance.ts';
import { ask, type Meter } from './ask.ts';
import { catalogOf, findListing, refuseUnlisted } from './catalog.ts';
import { costsOf, type PriceAt, published, withFailedTries } from './costs.ts';
import { type Endpoint, endpointFor, isLoopback, withoutKey } from './endpoint.ts';
import { priceOf } from './price.ts';
import type { Listing } from './protocol.ts';
import { chatRequest } from './request.ts';
import { billedUsd, lateUsage } from './usage.ts';
import { verdictOn } from './verdict.ts';

/** What an endpoint will do for one record, under given limits. */
interface Terms {
  catalog: Listing[];
  listing?: Listing;
  priceAt: PriceAt;
  allowance: Allowance;
}

/** Collects a `reply` record from an OpenAI-compatible endpoint. */
export async function collectReply(record: BenchRecord, { options }: Context): Promise<Job> {
  const endpoint = endpointFor(record.route, options);
  return {
    match: { endpoint: endpoint.name },
    worstCaseUsd: (limits) => quote(record, endpoint, options, limits),
    run: (run) => answerOnce(record, endpoint, run),
  };
}

async function quote(
  record: BenchRecord,
  endpoint: Endpoint,
  options: Options,
  limits: Limits,
): Promise<number | undefined> {
  // Prices are public, so a dry run needs no key.
  if (endpoint.refusal && options.dryRun) noticeOnce(endpoint.refusal.message);
  else if (endpoint.refusal) throw endpoint.refusal;

  const { catalog, listing, allowance } = await termsFor(record, endpoint, limits);
  if (!listing && options.checkModels) refuseUnlisted(catalog, record.model, endpoint);
  if (allowance.worstUsd === undefined && (options.budgetUsd !== undefined || !isLoopback(endpoint.url))) {
    noticeOnce(
      `no price is known for ${record.model}, so only a reported cost can stop it; a --models file can give one`,
    );
  }
  return allowance.worstUsd && Math.min(allowance.worstUsd, limits.maxCostUsd);
}

async function answerOnce(record: BenchRecord, endpoint: Endpoint, run: Run): Promise<Outcome> {
  const { model, effort } = record;
  const prompt = record.prompt?.text ?? '';
  const { catalog, listing, priceAt, allowance } = await termsFor(record, endpoint, run.limits);
  if (endpoint.refusal) throw endpoint.refusal;
  if (allowance.maxTokens === 0) {
    throw new SetupError(`what --max-cost and --budget leave does not cover even the prompt for ${model}`);
  }

  const meter: Meter = (sofar) => {
    const { tokens, costUsd } = costsOf(sofar, prompt, priceAt);
    return { tokens: tokens?.output, costUsd };
  };
  const request = chatRequest({ model, prompt, effort, maxTokens: allowance.maxTokens }, endpoint, catalog);
  const startedAt = new Date().toISOString();
  const start = performance.now();
  const answer = await ask(endpoint, request, run, meter);
  const seconds = Math.round(performance.now() - start) / 1000;

  if ((!answer.finish || answer.failure) && billedUsd(answer.usage) === undefined && answer.generationId) {
    run.progress({ state: 'fetching the bill' });
    answer.usage = (await lateUsage(endpoint, answer.generationId, run.signal)) ?? answer.usage;
  }
  answer.text = withoutKey(answer.text, endpoint);
  const costs = costsOf(answer, prompt, priceAt);
  const { retryAfterMs, ...verdict } = verdictOn(answer, costs, allowance, run.limits);
  const how = { endpoint: endpoint.name, provider: answer.provider, effort: effort ?? defaultEffort(listing) };
  const attempt = { ...verdict, startedAt, seconds, ...published(costs, answer), ...how };

  // A provider may go on, and bill up to the cap, after we have hung up.
  const openEnded = answer.stopped && !answer.finish && billedUsd(answer.usage) === undefined;
  return {
    fields: { attempt: withFailedTries(attempt, run.previous) },
    spentUsd: costs.costUsd ?? 0,
    mayReachUsd: openEnded ? allowance.worstUsd : undefined,
    retryAfterMs,
  };
}

async function termsFor(record: BenchRecord, endpoint: Endpoint, { maxCostUsd }: Limits): Promise<Terms> {
  const prompt = record.prompt?.text ?? '';
  const catalog = await catalogOf(endpoint);
  const listing = findListing(catalog, record.model);
  const now = new Date();
  const priceAt: PriceAt = (promptTokens) => priceOf(record.route?.price, listing?.pricing, promptTokens, now);
  const allowance = allowanceFor(prompt, maxCostUsd, priceAt(mostTokensIn(prompt)), listing);
  return { catalog, listing, priceAt, allowance };
}

function defaultEffort(listing: Listing | undefined): string | undefined {
  const { default_effort, default_enabled, mandatory } = listing?.reasoning ?? {};
  if (default_enabled === false && !mandatory) return 'none';
  return typeof default_effort === 'string' ? default_effort : undefined;
}
