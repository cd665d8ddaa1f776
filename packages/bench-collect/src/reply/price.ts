import type { Route, Tokens } from '@benchpipe/records';
import { amount, type Listing, type Rates, type Tier } from './protocol.ts';

/** US dollars a token, and a request. */
export interface Price {
  input: number;
  output: number;
  request: number;
}

/** The user's price, else the listed one for a prompt of this size at this time of day. */
export function priceOf(
  own: Route['price'],
  pricing: Listing['pricing'],
  promptTokens: number,
  at: Date,
): Price | undefined {
  if (own) return { input: own.input / 1e6, output: own.output / 1e6, request: 0 };
  const tiers = Array.isArray(pricing?.overrides) ? pricing.overrides : [];
  const rates: Rates = Object.assign({}, pricing, ...tiers.filter((tier) => applies(tier, promptTokens, at)));
  const [input, output] = [amount(rates.prompt), amount(rates.completion)];
  return input === undefined || output === undefined
    ? undefined
    : { input, output, request: amount(rates.request) ?? 0 };
}

export function costOf({ input = 0, output = 0 }: Tokens, price: Price): number {
  return tidy(input * price.input + output * price.output + price.request);
}

/** Drops the noise that binary fractions leave in a sum of money. */
export function tidy(usd: number): number {
  return Number(usd.toPrecision(12));
}

function applies({ min_prompt_tokens, utc_start, utc_end }: Tier, promptTokens: number, at: Date): boolean {
  const [least, start, end] = [min_prompt_tokens, utc_start, utc_end].map(amount);
  if (least !== undefined && promptTokens <= least) return false;
  if (start === undefined || end === undefined) return least !== undefined;
  const now = at.getUTCHours() * 100 + at.getUTCMinutes();
  return start <= end ? now >= start && now < end : now >= start || now < end;
}
