import type { BenchRecord, Check, Score } from '@benchpipe/records';
import { modesOf, suiteOf } from '@benchpipe/suites';
import { rubricOf } from './rubric.ts';
import { failedAttempt, type WeightedCheck, weightedChecksOf } from './weighted-checks.ts';

/** An undecided run has an unknown and no failure. It stays out of pass rates and gates. */
export type Outcome = 'pass' | 'fail' | 'undecided';

/** A record's score. There is none for an `error`, or for a run that nobody verified. `strict` counts advisory checks too. */
export function scoreOf(
  record: BenchRecord,
  strict = false,
  checks: WeightedCheck[] = weightedChecksOf(record, strict),
): Score | undefined {
  if (record.attempt?.status === 'error') return undefined;
  const failed = failedAttempt(record);
  const max = weightOf(checks);
  if (!failed && (max === 0 || !(record.checks?.length || record.board))) return undefined;
  // With neither a suite nor checks to give a maximum, the attempt itself is the one thing that failed.
  const score: Score = failed
    ? { points: 0, max: max || 1, unknown: 0 }
    : { points: weightOf(checks, 'pass'), max, unknown: weightOf(checks, 'unknown') };
  if (strict) score.strict = true;
  const overruled = checks.flatMap((check) => check.overruled ?? []);
  if (overruled.length > 0) score.overruled = overruled;
  const suite = suiteOf(record);
  return suite?.rubric && modesOf(suite).includes(record.mode) ? { ...score, rubric: rubricOf(record, checks) } : score;
}

export function outcomeOf({ points, max, unknown = 0 }: Score): Outcome {
  if (max === 0 || tidy(points + unknown) < max) return 'fail';
  return unknown > 0 ? 'undecided' : 'pass';
}

function weightOf(checks: WeightedCheck[], status?: Check['status']): number {
  return tidy(checks.reduce((sum, check) => sum + (!status || check.status === status ? check.weight : 0), 0));
}

/** Drops the noise of binary fractions, so that 0.1 and 0.2 make 0.3 and equal results tie. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}
