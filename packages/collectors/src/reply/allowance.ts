import { costOf, type Price } from '@benchpipe/prices';
import { amount, type Listing } from './protocol.ts';

/** How long an answer may get. Closing a stream does not stop the bill everywhere, but a token cap does. */
export interface Allowance {
  /** The model's whole output limit, or less where the money ends first. */
  maxTokens?: number;
  /** It is the money that set `maxTokens`. */
  byCost: boolean;
  /** The model's own limit is listed. */
  limitKnown: boolean;
  worstUsd?: number;
}

export function allowanceFor(prompt: string, maxCostUsd: number, price?: Price, listing?: Listing): Allowance {
  const input = mostTokensIn(prompt);
  const context = amount(listing?.top_provider?.context_length) || amount(listing?.context_length) || 0;
  const limit = Math.min(
    amount(listing?.top_provider?.max_completion_tokens) || Number.POSITIVE_INFINITY,
    context > input ? context - input : Number.POSITIVE_INFINITY,
  );
  const affordable = price?.output
    ? Math.max(0, Math.floor(((maxCostUsd - costOf({ input }, price)) * 1e6) / price.output))
    : Number.POSITIVE_INFINITY;
  const least = Math.min(limit, affordable);
  const maxTokens = Number.isFinite(least) ? least : undefined;
  const worstUsd = price && costOf({ input, output: maxTokens }, price);
  return { maxTokens, byCost: affordable < limit, limitKnown: Number.isFinite(limit), worstUsd };
}

/** Errs on the high side, the chat template included: English takes about four bytes a token. */
export function mostTokensIn(prompt: string): number {
  return Math.ceil(Buffer.byteLength(prompt) / 2.5) + 20;
}

/** Errs on the low side for code, so that no answer is stopped for money that it has not spent. */
export function likelyTokens(characters: number): number {
  return Math.ceil(characters / 4);
}
