import { availableParallelism } from 'node:os';
import { withNotices } from '@benchpipe/io';
import { count, duration } from '@benchpipe/io/values';
import { accessOf } from '@benchpipe/processes/sandbox/access';
import { DEFAULT_STORE, withWorkspaceFound } from '@benchpipe/records/workspace';
import { loadSuite } from '@benchpipe/suites';
import { argumentRecord } from '@benchpipe/verifiers/files/arguments';
import { DEFAULT_TIMEOUT } from '@benchpipe/verifiers/files/defaults';
import { problemWith, verify } from '@benchpipe/verifiers/files/verify';
import type { BenchRecord, VerifyFilesOptions } from './api.ts';
import { ACCESS, COMMON, oneOf, type ParsersFor, parseOptions, text } from './options.ts';
import { checkedRecord, mapInOrder, shapedLike } from './records.ts';

const PARSERS = {
  ...{ suite: text, mode: oneOf(['plan', 'build', 'orchestrate']), timeout: duration, jobs: count, dir: text },
  ...ACCESS,
  ...COMMON,
} satisfies ParsersFor<VerifyFilesOptions>;

export async function verifyFiles(input: unknown, given?: unknown): Promise<BenchRecord | BenchRecord[]> {
  const { onNotice, jobs = availableParallelism(), dir = DEFAULT_STORE, ...options } = parseOptions(given, PARSERS);
  return withNotices(onNotice, async () => {
    const suite = options.suite === undefined ? undefined : await loadSuite(options.suite);
    const how = {
      suite,
      timeoutMs: options.timeout ?? duration('timeout')(DEFAULT_TIMEOUT),
      access: accessOf(options),
    };
    const records = await mapInOrder([...[input].flat().entries()], jobs, async ([at, item]) =>
      typeof item === 'string'
        ? argumentRecord(item, suite, options.mode)
        : checkedRecord(item, `record ${at + 1}`, (record) => problemWith(record, suite)),
    );
    return shapedLike(input, await mapInOrder(records, jobs, (record) => verify(withWorkspaceFound(record, dir), how)));
  });
}
