import { type Price, type PriceAt, tidy } from '@benchpipe/prices';
import { amount, type Listing, type Rates, type Tier } from './protocol.ts';

/** The dearest model costs $0.0006 a token, and the cheapest some cents a million. In between, the unit is anyone's guess. */
const MOST_A_TOKEN = 0.002;
const LEAST_A_MILLION = 0.03;
const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

/** The prices that an endpoint lists at this time. They are read for every piece of a stream, and few have tiers. */
export function listedPrices(pricing: Listing['pricing'], at: Date): PriceAt {
  if (Array.isArray(pricing?.overrides)) return (promptTokens) => listedPrice(pricing, promptTokens, at);
  const price = listedPrice(pricing, 0, at);
  return () => price;
}

/** The price for a prompt of this size. */
export function listedPrice(pricing: Listing['pricing'], promptTokens: number, at: Date): Price | undefined {
  const tiers = Array.isArray(pricing?.overrides) ? pricing.overrides : [];
  const rates: Rates = Object.assign({}, pricing, ...tiers.filter((tier) => applies(tier, promptTokens, at)));
  const [input, output, cached] = [rates.prompt, rates.completion, rates.input_cache_read].map(amount);
  if (input === undefined || output === undefined) return undefined;
  // OpenRouter's rates are by the token. Some that copy its list give them by the million.
  const dearest = Math.max(input, output);
  if (dearest >= MOST_A_TOKEN && dearest < LEAST_A_MILLION) return undefined;
  const byMillion = (rate: number): number => (dearest < MOST_A_TOKEN ? tidy(rate * 1e6) : rate);
  const prices = { input: byMillion(input), output: byMillion(output), cachedInput: cached && byMillion(cached) };
  return { ...prices, request: amount(rates.request), source: 'endpoint' };
}

/** Every condition that a tier has must hold. One with none that we know is passed over. */
function applies({ min_prompt_tokens, utc_start, utc_end, utc_days }: Tier, promptTokens: number, at: Date): boolean {
  const [least, start, end] = [min_prompt_tokens, utc_start, utc_end].map(amount);
  const now = at.getUTCHours() * 100 + at.getUTCMinutes();
  const conditions = [
    least === undefined ? undefined : promptTokens > least,
    start === undefined || end === undefined
      ? undefined
      : start <= end
        ? now >= start && now < end
        : now >= start || now < end,
    Array.isArray(utc_days) ? utc_days.some((day) => String(day).toLowerCase() === DAYS[at.getUTCDay()]) : undefined,
  ];
  return conditions.includes(true) && !conditions.includes(false);
}
