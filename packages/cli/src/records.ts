import { createReadStream } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { InputError, reasonOf } from '@benchpipe/io';
import { describeInvalid, readLines } from '@benchpipe/records';
import { type BenchRecord, validate } from '@benchpipe/records/generated/record';
import { outputClosed, print, reportBadInput } from './output.ts';

/** What a tool needs of a record beyond the schema: says what is wrong, naming the field, or nothing. */
export type Problem = (record: BenchRecord) => string | undefined;

/**
 * Streams the records in `files`, or on stdin when there are none (`-` is stdin too).
 * A bad line or file is reported, sets exit code 2 and is passed over. Reading stops when stdout closes.
 */
export async function* readRecords(files: string[] = [], problem?: Problem): AsyncGenerator<BenchRecord> {
  for (const file of files.length > 0 ? files : ['-']) {
    const where = file === '-' ? '' : `${file}: `;
    try {
      const input = file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
      for await (const line of readLines(addAbortSignal(outputClosed, input))) {
        if (outputClosed.aborted) return;
        const result = 'problem' in line ? line.problem : accept(line.value, problem);
        if (typeof result === 'string') reportBadInput(`${where}line ${line.number}: ${result}`);
        else yield result;
      }
    } catch (error) {
      if (outputClosed.aborted) return;
      reportBadInput(`${where || 'stdin: '}${reasonOf(error)}`);
    }
  }
}

/** Streams what `open` makes of each argument. A bad one is reported, sets exit code 2 and is passed over. */
export async function* readArguments<T>(args: string[], open: (arg: string) => Promise<T>): AsyncGenerator<T> {
  for (const arg of args) {
    if (outputClosed.aborted) return;
    try {
      yield await open(arg);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportBadInput(error.message);
    }
  }
}

export async function writeRecord(record: BenchRecord): Promise<void> {
  if (!validate(record)) throw new Error(`made an invalid record: ${describeInvalid(validate, record)}`);
  await print(`${JSON.stringify(record)}\n`);
}

function accept(value: unknown, problem?: Problem): BenchRecord | string {
  return validate(value) ? (problem?.(value) ?? value) : describeInvalid(validate, value);
}
