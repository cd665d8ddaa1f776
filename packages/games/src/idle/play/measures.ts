// How well a game pays: for a press, for goods and for waiting. Upgrades improve these, and a reload must not undo that.
import { type Series, SLOWEST_DISPLAY_MS } from '@benchpipe/page/log/series';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Player } from './player.ts';
import { placeOf } from './plots.ts';
import { isStock, type Press } from './press.ts';

/** Bounds on a true value, of which more is better. */
interface Range {
  low: number;
  high: number;
}

export interface Sample extends Range {
  /** As a person would put it. */
  told: string;
  fromMs: number;
  toMs: number;
  /** How much was sold. More may fetch a better price. */
  size?: number;
}

export interface Measure {
  name: string;
  /** How far two samples of one value may lie apart. */
  slack: number;
  /** It takes this many samples to tell a value. */
  fewest: number;
  samples: Sample[];
}

/** A measure that upgrades have raised. */
export interface Improvement {
  first: Sample;
  last: Sample;
}

/** A better value counts once it has held for this long, which a passing boost or a spell of weather does not. */
const LASTING_MS = 20_000;
/** A value is steady once it has come up again this often. */
const FEWEST_REPEATS = 2;

export function measuresOf({ presses, ripening }: Player): Map<string, Measure> {
  const measures = new Map<string, Measure>();
  const add = (key: string, measure: Omit<Measure, 'samples'>, sample: Sample): void => {
    const known = measures.get(key) ?? { ...measure, samples: [] };
    measures.set(key, known);
    known.samples.push(sample);
  };
  for (const press of presses) {
    const amounts = [...press.changes].filter(([series]) => isStock(series));
    const [spent, ...others] = amounts.filter(([, by]) => by < 0);
    for (const [series, by] of others.length > 0 ? [] : amounts.filter(([, change]) => change > 0)) {
      const key = `${placeOf(press.control)}|${skeleton(press.control.label)}|${series.reading.key}`;
      if (!spent) add(key, { name: `the yield of ${series.name}`, slack: 0, fewest: 2 }, yieldOf(press, by));
      else if (press.offer.says === 'sell')
        add(
          `sale|${key}`,
          { name: `the price of ${spent[0].name}`, slack: 0, fewest: 1 },
          saleOf(press, [series, by], spent),
        );
    }
  }
  for (const { key, sample } of ripening.times)
    add(key, { name: 'the time to ripen', slack: SLOWEST_DISPLAY_MS, fewest: 2 }, sample);
  return measures;
}

/** Only where upgrades account for it: a market, the weather or a boost would also take it down again. */
export function improvementOf(measure: Measure, bought: Press[]): Improvement | undefined {
  const samples = measure.samples.toSorted((a, b) => a.fromMs - b.fromMs);
  const early = samples.filter(({ toMs }) => toMs <= (bought[0]?.atMs ?? 0));
  const endMs = samples.at(-1)?.toMs ?? 0;
  const lateFrom = samples.findLastIndex(({ toMs }) => toMs <= endMs - LASTING_MS);
  if (early.length < measure.fewest || lateFrom < 0) return undefined;
  const [first, last] = [hullOf(early), hullOf(samples.slice(lateFrom))];
  const chance = Math.max(...early.map(({ low }) => low)) - Math.min(...early.map(({ high }) => high));
  const isRaised = last.low > first.high && risesByUpgrades(samples, bought, Math.max(measure.slack, chance));
  return isRaised ? { first, last } : undefined;
}

/** It never falls, and it rises only after an upgrade. */
function risesByUpgrades(samples: Sample[], bought: Press[], slack: number): boolean {
  let best = Number.NEGATIVE_INFINITY;
  let repeats = 0;
  for (const [at, sample] of samples.slice(1).entries()) {
    const before = samples[at] as Sample;
    best = Math.max(best, before.low);
    if (sample.high + slack < best) return false;
    if (overlap(sample, before, slack)) repeats++;
    else if (!bought.some(({ atMs }) => atMs >= before.fromMs && atMs <= sample.toMs)) return false;
  }
  return repeats >= FEWEST_REPEATS;
}

/** Undefined where the samples are too few, or neither the one thing nor the other. */
export function standingOf({ first, last }: Improvement, measure?: Measure): 'kept' | 'lost' | undefined {
  const samples = measure?.samples.filter(({ size = 0 }) => size >= (last.size ?? 0)) ?? [];
  if (!measure || samples.length < measure.fewest) return undefined;
  if (samples.every(({ low }) => low > first.high)) return 'kept';
  return samples.every((one) => overlap(one, first, 0) && one.high < last.low) ? 'lost' : undefined;
}

function yieldOf({ atMs }: Press, by: number): Sample {
  const value = Number(by.toPrecision(6));
  return { low: value, high: value, told: String(value), fromMs: atMs, toMs: atMs };
}

/** A whole price is taken as exact. Any other may have been rounded. */
function saleOf({ atMs }: Press, [coins, gain]: [Series, number], [, fall]: [Series, number]): Sample {
  const price = Number((gain / -fall).toPrecision(6));
  const error = Number.isInteger(price) ? 0 : coins.reading.step / -fall;
  return { low: price - error, high: price + error, told: rounded(price), fromMs: atMs, toMs: atMs, size: -fall };
}

function overlap(a: Range, b: Range, slack: number): boolean {
  return a.low <= b.high + slack && b.low <= a.high + slack;
}

/** The last of them, widened to take in all. */
function hullOf(samples: Sample[]): Sample {
  return {
    ...(samples.at(-1) as Sample),
    low: Math.min(...samples.map(({ low }) => low)),
    high: Math.max(...samples.map(({ high }) => high)),
    size: Math.min(...samples.map(({ size = 0 }) => size)),
  };
}

function rounded(value: number): string {
  return String(Number(value.toPrecision(2)));
}
