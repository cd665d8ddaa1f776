import { parsePrice } from '@benchpipe/prices/given';
import { single } from './flags.ts';

export const PRICE_OPTION = {
  type: 'string',
  requiresArg: true,
  coerce: (value: unknown): ReturnType<typeof parsePrice> => parsePrice(single('price')(value)),
  describe: 'IN,OUT in US dollars a million tokens, or free. Wins over a listed price',
} as const;
