import { createReadStream } from 'node:fs';
import { InputError, reasonOf, withNotices } from '@benchpipe/io';
import { readLines } from '@benchpipe/records';
import { FORMATS, type FormatName } from '@benchpipe/tables/formats/index';
import { tabulate } from '@benchpipe/tables/tabulate';
import type { BenchRecord, TableOptions } from './api.ts';
import { COMMON, flag, oneOf, type ParsersFor, parseOptions, text } from './options.ts';
import { checkedRecord, recordsIn } from './records.ts';

const PARSERS = {
  format: oneOf(Object.keys(FORMATS) as FormatName[]),
  baseline: () => (value: unknown) => (typeof value === 'string' ? recordsAt(value) : recordsIn(value)),
  ...{ notes: text, libraries: text, cost: oneOf(['billed', 'list'] as const), partial: flag },
  ...COMMON,
} satisfies ParsersFor<TableOptions>;

export async function table(input: unknown, given?: unknown): Promise<string> {
  const { format: name = 'text', notes, onNotice, ...options } = parseOptions(given, PARSERS);
  const format = FORMATS[name];
  return withNotices(onNotice, async () => {
    const { report } = await tabulate(recordsIn(input), format, options);
    if (notes !== undefined)
      report.notes = await (await import('@benchpipe/tables/notes')).readNotes(notes, report.sections);
    return [...(await format.load()).render(report)].join('');
  });
}

async function* recordsAt(path: string): AsyncGenerator<BenchRecord> {
  try {
    for await (const line of readLines(createReadStream(path))) {
      if ('problem' in line) throw new InputError(`line ${line.number}: ${line.problem}`);
      yield checkedRecord(line.value, `line ${line.number}`);
    }
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}
