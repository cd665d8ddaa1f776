import { noticeOnce } from '@benchpipe/io';
import { givenPrice, isLoopback, type PriceAt, priceList, unpricedProblem } from '@benchpipe/prices';
import { stopwatch } from '@benchpipe/processes/awake';
import { type BenchRecord, endingOf } from '@benchpipe/records';
import { type Context, type Job, type Limits, type Options, type Outcome, type Run, SetupError } from '../collector.ts';
import { type Allowance, allowanceFor, mostTokensIn } from './allowance.ts';
import { ask, type Meter } from './ask.ts';
import { catalogOf, findListing, refuseUnlisted } from './catalog.ts';
import { costsOf, published, withFailedTries } from './costs.ts';
import { effortUsed } from './effort.ts';
import { type Endpoint, endpointFor, isOpenRouter, withoutKey } from './endpoint.ts';
import { pastDefaultCap } from './mend.ts';
import { listedPrices } from './price.ts';
import type { Listing } from './protocol.ts';
import { chatRequest, messagesOf, textOf } from './request.ts';
import { resultOf } from './result.ts';
import { billedUsd, lateUsage } from './usage.ts';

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
    run: (run) => answerOnce(record, endpoint, options, run),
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

  const { catalog, listing, allowance } = await termsFor(record, endpoint, options, limits);
  const earlier = record.mends?.endpoint;
  if (earlier !== undefined && earlier !== endpoint.name)
    noticeOnce(
      `${record.model} answered at ${earlier}, and is asked to mend it at ${endpoint.name}; --base-url decides`,
    );
  if (!listing && options.checkModels) refuseUnlisted(catalog, record.model, endpoint);
  const unpriced =
    allowance.worstUsd === undefined && unpricedProblem(record.model, isLoopback(endpoint.url), options.limitGiven);
  if (unpriced) throw new SetupError(unpriced);
  // A router drops what a model does not take, and the table would show a temperature that was never used.
  const taken = listing?.supported_parameters;
  if (record.temperature !== undefined && Array.isArray(taken) && taken.length > 0 && !taken.includes('temperature'))
    throw new SetupError(`${record.model} takes no temperature at ${endpoint.name}; ask it without --temperature`);
  if (record.effort && effortUsed(record.effort, listing, endpoint.url) === 'unknown') {
    const offered = listing?.reasoning?.supported_efforts?.join(', ');
    const hint = offered ? ` (it lists ${offered})` : '';
    noticeOnce(`${record.model} may not honour the effort ${record.effort} here${hint}, so the effort used is unknown`);
  }
  return allowance.worstUsd && Math.min(allowance.worstUsd, limits.maxCostUsd);
}

async function answerOnce(record: BenchRecord, endpoint: Endpoint, options: Options, run: Run): Promise<Outcome> {
  const { model, effort } = record;
  const prompt = textOf(messagesOf(record));
  const { catalog, listing, priceAt, allowance } = await termsFor(record, endpoint, options, run.limits);
  if (endpoint.refusal) throw endpoint.refusal;
  if (allowance.maxTokens === 0) {
    throw new SetupError(`what --max-cost and --budget leave does not cover even the prompt for ${model}`);
  }

  const meter: Meter = (sofar) => {
    const { tokens, costUsd } = costsOf(sofar, prompt, priceAt);
    return { tokens: tokens?.output, costUsd };
  };
  const request = chatRequest(record, allowance.maxTokens, endpoint, catalog);
  const startedAt = new Date().toISOString();
  let elapsed = stopwatch();
  let answer = await ask(endpoint, request, run, meter);
  // Only what is free or has no price goes without a cap, so asking again wastes nothing but time.
  const ranOut = endingOf(answer.finish ?? '') === 'out of tokens' && !billedUsd(answer.usage);
  const again = ranOut && pastDefaultCap(request, answer.usage?.completion_tokens ?? 0);
  if (again) {
    elapsed = stopwatch();
    answer = await ask(endpoint, again, run, meter);
  }
  const time = elapsed();

  if ((!answer.finish || answer.failure) && billedUsd(answer.usage) === undefined && answer.generationId) {
    run.progress({ state: 'fetching the bill' });
    answer.usage = (await lateUsage(endpoint, answer.generationId, run.signal)) ?? answer.usage;
  }
  answer.text = withoutKey(answer.text, endpoint);
  const costs = costsOf(answer, prompt, priceAt);
  const server = { isLocal: isLoopback(endpoint.url), price: priceAt(0) };
  const { retryAfterMs, ...result } = resultOf(answer, costs, { allowance, limits: run.limits, server });
  const how = {
    endpoint: endpoint.name,
    provider: answer.provider,
    effort: effortUsed(effort, listing, endpoint.url),
    priceSource: server.price?.source,
  };
  const attempt = { ...result, startedAt, ...time, ...published(costs, answer), ...how };

  // A provider may go on, and bill up to the cap, after we have hung up.
  const openEnded = answer.stopped && !answer.finish && billedUsd(answer.usage) === undefined;
  return {
    fields: { attempt: withFailedTries(attempt, run.previous) },
    spentUsd: costs.costUsd ?? 0,
    mayReachUsd: openEnded ? allowance.worstUsd : undefined,
    retryAfterMs,
  };
}

async function termsFor(
  record: BenchRecord,
  endpoint: Endpoint,
  options: Options,
  { maxCostUsd }: Limits,
): Promise<Terms> {
  const prompt = textOf(messagesOf(record));
  const catalog = await catalogOf(endpoint, options.stopping);
  const listing = findListing(catalog, record.model);
  const now = new Date();
  const given = givenPrice(record.route, options.price);
  const stated: PriceAt = given ? () => given : listedPrices(listing?.pricing, now);
  // A router that picks the model lists a price below zero, and no other list knows better.
  const priceAt = stated(0) || isOpenRouter(endpoint.url) ? stated : await priceList(endpoint.name, record.model, now);
  const allowance = allowanceFor(prompt, maxCostUsd, priceAt(mostTokensIn(prompt)), listing);
  return { catalog, listing, priceAt, allowance };
}
