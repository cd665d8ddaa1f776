import { readFileSync, statSync } from 'node:fs';
import { noticeOnce, reasonOf } from '@benchpipe/cli';
import type { BenchRecord } from '@benchpipe/records';
import { validate } from '@benchpipe/records/generated/attempt';
import { type Job, type Outcome, SetupError } from '../collector.ts';

export const STORE_VERSION = 1;

/** `run.json`. Only `fields` is read back; the rest tells a person what the run was. */
export interface RunFile {
  version: typeof STORE_VERSION;
  asked: BenchRecord;
  match: Job['match'];
  fields: Outcome['fields'];
  /** Stopped attempts that a higher limit replaced. They were paid for too. */
  replaced?: Outcome['fields'][];
}

/** Nothing, when the run is missing or damaged. A file that cannot be opened may hold a paid answer, so that throws. */
export function readRunFile(path: string): RunFile | undefined {
  let file: RunFile | undefined;
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return undefined;
    file = JSON.parse(readFileSync(path, 'utf8').trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new SetupError(`cannot read ${path}: ${reasonOf(error)}`);
  }
  if (file && file.version > STORE_VERSION) throw new SetupError(`${path} was stored by a newer benchpipe`);
  if (validate(file?.fields?.attempt)) return file;
  noticeOnce(`${path} is damaged, so that run counts as missing`);
  return undefined;
}
