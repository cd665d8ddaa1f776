export { givenPrice } from './given.ts';
export { type PriceAt, priceList } from './list.ts';
export { CONTEXT_REMEDY, isLoopback, isSmallContext, type Server, unpricedProblem } from './local.ts';
export { costOf, isFree, type Price, tidy } from './price.ts';
