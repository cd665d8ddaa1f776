import type { BenchRecord } from '@benchpipe/records';
import { scoreOf } from '@benchpipe/suites/points';

/** The score is made anew from the checks, which is what undoes an earlier `--strict` or `--overrides`. */
export function scored(record: BenchRecord, strict?: boolean): BenchRecord {
  return { ...record, score: scoreOf(record, strict) };
}
