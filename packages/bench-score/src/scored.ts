import type { BenchRecord } from '@benchpipe/records';
import { scoreOf } from '@benchpipe/suites/points';

/** Each score is made anew from the checks, which is what undoes an earlier `--strict` or `--overrides`. */
export async function* scored(records: AsyncIterable<BenchRecord>, strict?: boolean): AsyncGenerator<BenchRecord> {
  for await (const record of records) yield { ...record, score: scoreOf(record, strict) };
}
