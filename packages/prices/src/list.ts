import type { ModelPrice } from '@pydantic/genai-prices';
import type { Price } from './price.ts';

/** The price for a prompt of so many tokens. */
export type PriceAt = (promptTokens: number) => Price | undefined;

/**
 * A model's price at one endpoint, from the list that was bundled at the build; its online update is never turned on.
 * The endpoint picks the provider, so a local model never gets the price of a hosted namesake.
 */
export async function priceList(baseUrl: string, model: string, at: Date): Promise<PriceAt> {
  if (!baseUrl.startsWith('https://')) return () => undefined;
  const { calcPrice } = await import('@pydantic/genai-prices');
  const rates = calcPrice({}, model.replace(/^models\//, ''), { providerApiUrl: baseUrl, timestamp: at })?.model_price;
  return (promptTokens) => {
    const [input, output, cachedInput, thousandRequests] = [
      'input_mtok',
      'output_mtok',
      'cache_read_mtok',
      'requests_kcount',
    ].map((name) => rateFor(rates?.[name], promptTokens));
    if (input === undefined || output === undefined) return undefined;
    return { input, output, cachedInput, request: thousandRequests && thousandRequests / 1000, source: 'genai-prices' };
  };
}

function rateFor(rate: ModelPrice[string], promptTokens: number): number | undefined {
  if (typeof rate !== 'object') return rate;
  return rate.tiers.findLast(({ start }) => promptTokens > start)?.price ?? rate.base;
}
