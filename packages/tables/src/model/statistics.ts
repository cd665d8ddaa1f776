import { tidy } from '@benchpipe/suites/points';
import { present } from './collections.ts';

const Z_95 = 1.959964;

type Values = (number | undefined)[];

/** Like the others here, it passes over what is unknown, and is unknown itself when nothing is left. */
export function sum(values: Values): number | undefined {
  const known = present(values);
  return known.length > 0 ? tidy(known.reduce((total, value) => total + value)) : undefined;
}

export function mean(values: Values): number | undefined {
  const total = sum(values);
  return total === undefined ? undefined : tidy(total / present(values).length);
}

export function median(values: Values): number | undefined {
  const sorted = Float64Array.from(present(values)).sort();
  const middle = (sorted.length - 1) / 2;
  return mean([sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]);
}

/** The 95% Wilson score interval of a pass rate. */
export function wilson(passes: number, runs: number): { low: number; high: number } {
  const spread = Z_95 * Math.sqrt((passes * (runs - passes)) / runs + Z_95 ** 2 / 4);
  const bound = (offset: number): number =>
    Math.max(0, Number(((passes + Z_95 ** 2 / 2 + offset) / (runs + Z_95 ** 2)).toFixed(4)));
  return { low: bound(-spread), high: bound(spread) };
}
