// Records on their way in from a caller, and out again.
import { InputError } from '@benchpipe/io';
import { forEachConcurrently } from '@benchpipe/io/concurrency';
import { describeInvalid } from '@benchpipe/records';
import { type BenchRecord, validate } from '@benchpipe/records/generated/record';

type Problem = (record: BenchRecord) => string | undefined;

/** All are checked before any work begins, so a bad one wastes nothing. */
export function recordsIn(input: unknown, problem?: Problem): BenchRecord[] {
  return [input].flat().map((value, at) => checkedRecord(value, `record ${at + 1}`, problem));
}

export function checkedRecord(value: unknown, where: string, problem?: Problem): BenchRecord {
  if (value instanceof Promise) throw new InputError(`${where} is a promise; await it first`);
  const wrong = validate(value) ? problem?.(value) : describeInvalid(validate, value);
  if (wrong) throw new InputError(`${where}: ${wrong}`);
  return value as BenchRecord;
}

/** One record for one input and a list for a list, each just as the tool would print it. */
export function shapedLike(input: unknown, records: BenchRecord[]): BenchRecord | BenchRecord[] {
  const printed = records.map((record): BenchRecord => JSON.parse(JSON.stringify(record)));
  return Array.isArray(input) ? printed : (printed[0] as BenchRecord);
}

/** Up to `jobs` at once, and the results in the order of the items. */
export async function mapInOrder<T, R>(items: T[], jobs: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  await forEachConcurrently(items.entries(), jobs, async ([at, item]) => {
    results[at] = await work(item);
  });
  return results;
}
