import { setTimeout as sleep } from 'node:timers/promises';
import { tidy } from '@benchpipe/prices';
import type { Tokens } from '@benchpipe/records';
import type { Endpoint } from './endpoint.ts';
import { lookUp } from './http.ts';
import { amount, type Usage } from './protocol.ts';

const TICKS_A_DOLLAR = 1e10;
const BILL_WAITS_MS = [250, 750, 2000, 4000];

interface Generation {
  total_cost?: number | null;
  native_tokens_prompt?: number | null;
  native_tokens_completion?: number | null;
  native_tokens_reasoning?: number | null;
}

/** Thinking is part of the output, once, whether the provider counts it inside `completion_tokens` or beside it. */
export function tokensOf(usage: Usage | undefined): Tokens | undefined {
  const input = amount(usage?.prompt_tokens);
  const completion = amount(usage?.completion_tokens);
  const thought = amount(usage?.completion_tokens_details?.reasoning_tokens);
  const afterPrompt = input === undefined ? undefined : amount((amount(usage?.total_tokens) ?? Number.NaN) - input);
  if (completion === undefined && afterPrompt === undefined) return undefined;
  const counted = Math.max(completion ?? 0, afterPrompt ?? 0);
  const output = thought !== undefined && thought > counted ? counted + thought : counted;
  const cached = usage?.prompt_tokens_details?.cached_tokens ?? usage?.prompt_cache_hit_tokens ?? usage?.cached_tokens;
  return {
    input,
    cached: amount(cached) || undefined,
    output,
    reasoning: thought ?? (output - (completion ?? output) || undefined),
  };
}

/** With the user's own key behind OpenRouter, `cost` is only its fee. */
export function billedUsd(usage: Usage | undefined): number | undefined {
  const ticks = amount(usage?.cost_in_usd_ticks);
  const cost = amount(usage?.cost) ?? (ticks && ticks / TICKS_A_DOLLAR);
  const upstream = usage?.is_byok ? amount(usage.cost_details?.upstream_inference_cost) : undefined;
  return cost !== undefined && upstream ? tidy(cost + upstream) : cost;
}

/** The bill for a stream that ended before its usage. OpenRouter has it after a moment, and a 404 until then. */
export async function lateUsage(endpoint: Endpoint, id: string, signal: AbortSignal): Promise<Usage | undefined> {
  for (const waitMs of BILL_WAITS_MS) {
    const body = await sleep(waitMs, undefined, { signal })
      .then(() => lookUp(endpoint, `/generation?id=${encodeURIComponent(id)}`, signal))
      .catch(() => undefined);
    const bill = (body as { data?: Generation } | undefined)?.data;
    if (amount(bill?.total_cost) === undefined) continue;
    return {
      cost: bill?.total_cost,
      prompt_tokens: bill?.native_tokens_prompt,
      completion_tokens: bill?.native_tokens_completion,
      completion_tokens_details: { reasoning_tokens: bill?.native_tokens_reasoning },
    };
  }
  return undefined;
}
