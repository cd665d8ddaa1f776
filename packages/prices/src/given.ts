// Prices that the user gives.
import { InputError } from '@benchpipe/io';
import type { Route } from '@benchpipe/records';
import type { Price } from './price.ts';

export const DEFAULT_MAX_COST_USD = 3;

/** No model is this cheap by the million, and every model is by the token. */
const LEAST_PRICE = 0.001;

/** A model's own price, from a file of models, comes before the flag. */
export function givenPrice(route: Route | undefined, flag: Price | undefined): Price | undefined {
  return route?.price ? { input: route.price.input, output: route.price.output, source: 'models file' } : flag;
}

export function refusePriceByToken({ input, output }: Pick<Price, 'input' | 'output'>, what: string): void {
  if ([input, output].some((usd) => usd > 0 && usd < LEAST_PRICE)) {
    throw new InputError(`${what} must be in US dollars a million tokens, and this one looks like one a token`);
  }
}

export function parsePrice(given: string): Price {
  const text = given.trim();
  if (text.toLowerCase() === 'free') return { input: 0, output: 0, source: '--price' };
  const [, input, output] = /^\$?(\d*\.?\d+) *, *\$?(\d*\.?\d+)$/.exec(text) ?? [];
  if (!input || !output) {
    throw new InputError(`--price must be free, or IN,OUT with a point for decimals, such as 0.5,2; got "${text}"`);
  }
  const price: Price = { input: Number(input), output: Number(output), source: '--price' };
  refusePriceByToken(price, '--price');
  return price;
}
