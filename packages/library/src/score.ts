import { InputError, withNotices } from '@benchpipe/io';
import { share } from '@benchpipe/io/values';
import { Gate } from '@benchpipe/scores/gate';
import { scored } from '@benchpipe/scores/scored';
import type { BenchRecord, OverrideOptions } from './api.ts';
import { COMMON, flag, type ParsersFor, parseOptions, text } from './options.ts';
import { recordsIn, shapedLike } from './records.ts';

const PARSERS = {
  strict: flag,
  failUnder: share,
  partial: flag,
  overrides: text,
  ...COMMON,
} satisfies ParsersFor<OverrideOptions>;

type Scored = BenchRecord | BenchRecord[];

export function score(input: unknown, given?: unknown): Scored | Promise<Scored> {
  const { strict, failUnder, partial, overrides, onNotice } = parseOptions(given, PARSERS);
  const gated = (records: BenchRecord[]): Scored => {
    const gate = failUnder === undefined ? undefined : new Gate(failUnder, partial);
    for (const record of records) gate?.add(record);
    const miss = gate?.judge();
    if (miss) throw new Error(miss.message);
    return shapedLike(input, records);
  };
  if (overrides === undefined) return gated(recordsIn(input).map((record) => scored(record, strict)));
  return withNotices(onNotice, async () => gated(await withOverrides(recordsIn(input), overrides, strict)));
}

async function withOverrides(records: BenchRecord[], path: string, strict?: boolean): Promise<BenchRecord[]> {
  const { scoredWithOverrides } = await import('@benchpipe/scores/overrides/apply');
  const refuse = (message: string): never => {
    throw new InputError(message);
  };
  const all: BenchRecord[] = [];
  for await (const record of scoredWithOverrides(records, path, { strict, refuse })) all.push(record);
  return all;
}
