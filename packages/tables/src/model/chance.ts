import { cumulativeStdNormalProbability, sampleVariance, sum } from 'simple-statistics';

/** How rare a gap must be under chance alone before it is believed. */
export const SIGNIFICANT = 0.05;

/** With more runs than this on both sides the exact test is slow, and the normal curve is close to it. */
const MOST_RUNS_FOR_EXACT = 20;

/**
 * The chance that `lower` would fall this far short of `higher` if the runs were dealt between them at random:
 * a one-sided permutation test. On passes and failures it is Fisher's exact test.
 */
export function chanceOfGap(higher: number[], lower: number[]): number {
  const all = [...higher, ...lower];
  if (higher.length === 0 || lower.length === 0 || all.every((value) => value === all[0])) return 1;
  // Dealing the smaller side is quicker, and the same test with the signs turned.
  if (lower.length > higher.length) return chanceOfGap(negated(lower), negated(higher));
  if (lower.length > MOST_RUNS_FOR_EXACT) return approximateChance(all, lower);
  const deals = [...dealsByTotal(all, lower.length)];
  const observed = sum(lower) + 1e-6;
  const asLow = deals.filter(([total]) => total <= observed);
  return Number((sum(asLow.map(([, ways]) => ways)) / sum(deals.map(([, ways]) => ways))).toPrecision(9));
}

function negated(values: number[]): number[] {
  return values.map((value) => -value);
}

/** Each total that `count` of the values can have, and in how many ways. */
function dealsByTotal(values: number[], count: number): Map<number, number> {
  const ways = Array.from({ length: count + 1 }, (_, taken) => new Map<number, number>(taken === 0 ? [[0, 1]] : []));
  for (const value of values) {
    for (let taken = count; taken > 0; taken--) {
      for (const [total, fewer] of ways[taken - 1] ?? []) {
        const reached = Math.round((total + value) * 1e8) / 1e8;
        ways[taken]?.set(reached, (ways[taken]?.get(reached) ?? 0) + fewer);
      }
    }
  }
  return ways[count] ?? new Map();
}

/** Half the smallest step between values is allowed for, because totals move in steps and the curve does not. */
function approximateChance(all: number[], lower: number[]): number {
  const levels = [...new Set(all)].sort((a, b) => a - b);
  const step = levels.slice(1).reduce((least, level, at) => Math.min(least, level - (levels[at] ?? 0)), Infinity);
  const share = lower.length / all.length;
  const deviation = Math.sqrt(lower.length * (1 - share) * sampleVariance(all));
  return cumulativeStdNormalProbability((sum(lower) + step / 2 - sum(all) * share) / deviation);
}
