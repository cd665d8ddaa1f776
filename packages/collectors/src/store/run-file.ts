import { readFileSync, statSync } from 'node:fs';
import { decodeText, reasonOf } from '@benchpipe/io';
import { type BenchRecord, describeInvalid } from '@benchpipe/records';
import { validate } from '@benchpipe/records/generated/record';
import { type Job, type Outcome, SetupError } from '../collector.ts';

export const STORE_VERSION = 1;

/** `run.json`. `fields` is what the record gains; `asked` and `match` say whose run it is. */
export interface RunFile {
  version: typeof STORE_VERSION;
  asked: BenchRecord;
  match: Job['match'];
  fields: Outcome['fields'];
  /** Stopped attempts that a higher limit replaced. They were paid for too. */
  replaced?: Outcome['fields'][];
}

/** Nothing, when the run is missing. A file that cannot be used may hold a paid answer, so that throws. */
export function readRunFile(path: string): RunFile | undefined {
  let file: RunFile | null;
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    file = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    if (error instanceof SyntaxError) throw unusable(path, `is not valid JSON (${error.message})`);
    throw new SetupError(`cannot read ${path}: ${reasonOf(error)}`);
  }
  if (file && file.version > STORE_VERSION) throw new SetupError(`${path} was stored by a newer benchpipe`);
  const absent = (['asked', 'match', 'fields'] as const).find((field) => !file?.[field]);
  if (!file || absent || !file.fields.attempt)
    throw unusable(path, `is damaged: field ${absent ?? 'fields.attempt'} is missing`);
  const record = { ...file.asked, ...file.fields };
  if (!validate(record)) throw unusable(path, `is damaged: ${describeInvalid(validate, record)}`);
  return file;
}

export function unusable(path: string, problem: string): SetupError {
  return new SetupError(`${path} ${problem}. Nothing was asked: mend the file, or delete it to pay for the run again`);
}
