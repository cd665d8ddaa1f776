import type { BenchRecord, Check, Score } from '@benchpipe/records';
import { modesOf, suiteOf } from '@benchpipe/suites';
import { rubricOf } from './rubric.ts';
import { failedAttempt, type Verdict, verdictsOf } from './verdicts.ts';

/** An undecided run has an unknown and no failure. It stays out of pass rates and gates. */
export type Outcome = 'pass' | 'fail' | 'undecided';

/** A record's score. There is none for an `error`, or for a run that nobody verified. */
export function scoreOf(record: BenchRecord, verdicts: Verdict[] = verdictsOf(record)): Score | undefined {
  if (record.attempt?.status === 'error') return undefined;
  const failed = failedAttempt(record);
  const max = weightOf(verdicts);
  if (!failed && (max === 0 || !(record.checks?.length || record.board))) return undefined;
  // With neither a suite nor checks to give a maximum, the attempt itself is the one thing that failed.
  const score = failed
    ? { points: 0, max: max || 1, unknown: 0 }
    : { points: weightOf(verdicts, 'pass'), max, unknown: weightOf(verdicts, 'unknown') };
  const suite = suiteOf(record);
  return suite?.rubric && modesOf(suite).includes(record.mode)
    ? { ...score, rubric: rubricOf(record, verdicts) }
    : score;
}

export function outcomeOf({ points, max, unknown = 0 }: Score): Outcome {
  if (max === 0 || tidy(points + unknown) < max) return 'fail';
  return unknown > 0 ? 'undecided' : 'pass';
}

function weightOf(verdicts: Verdict[], status?: Check['status']): number {
  return tidy(verdicts.reduce((sum, verdict) => sum + (!status || verdict.status === status ? verdict.weight : 0), 0));
}

/** Drops the noise of binary fractions, so that 0.1 and 0.2 make 0.3 and equal results tie. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}
