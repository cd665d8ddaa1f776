import type { Attempt, Tokens } from '@benchpipe/records';

/** US dollars a million tokens. */
export interface Price {
  input: number;
  output: number;
  /** For input that the provider had cached. It costs as much as any other where this is absent. */
  cachedInput?: number;
  /** US dollars a request. */
  request?: number;
  source: NonNullable<Attempt['priceSource']>;
}

export function costOf({ input = 0, output = 0, cached = 0 }: Tokens, price: Price): number {
  const saved = Math.min(cached, input) * (price.input - (price.cachedInput ?? price.input));
  return tidy((input * price.input - saved + output * price.output) / 1e6 + (price.request ?? 0));
}

export function isFree(price: Price | undefined): boolean {
  return price?.input === 0 && price.output === 0 && !price.request;
}

/** Drops the noise that binary fractions leave in a sum of money. */
export function tidy(usd: number): number {
  return Number(usd.toPrecision(12));
}
