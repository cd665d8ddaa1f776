import { availableParallelism } from 'node:os';
import { ENGINE_NAMES } from '@benchpipe/engines/engine';
import { PLAYER_NAMES } from '@benchpipe/games/core/kind';
import { withNotices } from '@benchpipe/io';
import { count, duration } from '@benchpipe/io/values';
import { DEFAULT_STORE } from '@benchpipe/records/workspace';
import { loadSuite } from '@benchpipe/suites';
import { fileTask, problemWith, recordTask } from '@benchpipe/verifiers/html/tasks';
import { openVerifier } from '@benchpipe/verifiers/html/verifier';
import type { BenchRecord, VerifyHtmlOptions } from './api.ts';
import { COMMON, flag, oneOf, type ParsersFor, parseOptions, text } from './options.ts';
import { checkedRecord, mapInOrder, shapedLike } from './records.ts';

const PARSERS = {
  player: oneOf(PLAYER_NAMES),
  engine: oneOf(['auto', ...ENGINE_NAMES] as const),
  seed: (name: string) => count(name, 0),
  ...{ suite: text, jobs: count, timeout: duration, coins: text, libraries: text, dir: text },
  ...{ realTime: flag, screenshot: flag, advisory: flag, reuse: flag },
  ...COMMON,
} satisfies ParsersFor<VerifyHtmlOptions>;

export async function verifyHtml(input: unknown, given?: unknown): Promise<BenchRecord | BenchRecord[]> {
  const {
    onNotice,
    jobs = availableParallelism(),
    dir = DEFAULT_STORE,
    screenshot = true,
    ...options
  } = parseOptions(given, PARSERS);
  return withNotices(onNotice, async () => {
    const suite = options.suite === undefined ? undefined : await loadSuite(options.suite);
    const tasks = await mapInOrder([...[input].flat().entries()], jobs, async ([at, item]) =>
      typeof item === 'string'
        ? fileTask(item, suite)
        : recordTask(
            checkedRecord(item, `record ${at + 1}`, (record) => problemWith(record, suite)),
            dir,
            suite,
          ),
    );
    const verifier = await openVerifier({ ...options, screenshot });
    try {
      return shapedLike(input, await mapInOrder(tasks, jobs, async (task) => (await verifier.verify(task)).record));
    } finally {
      await verifier.close();
    }
  });
}
