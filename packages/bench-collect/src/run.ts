import { EXIT, forEachConcurrently, raiseExit } from '@benchpipe/cli';
import { readRecords, writeRecord } from '@benchpipe/cli/records';
import { openCollection } from '@benchpipe/collectors/collection';
import { type Flags, optionsFrom } from '@benchpipe/collectors/options';
import { finishBeforeExit, interrupted, stopping, watchSignals } from './interrupt.ts';

/** Adds an attempt to each record on stdin, and prints it as soon as it is safe. */
export async function collectAll(flags: Flags): Promise<void> {
  const options = optionsFrom(flags, { interrupted, stopping });
  const isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const collection = await openCollection(options, isLive ? (await import('./live.ts')).showLive : undefined);
  watchSignals();

  await forEachConcurrently(readRecords([], collection.problemWith), options.jobs, async (record) => {
    if (interrupted.aborted) return;
    const done = await finishBeforeExit(collection.collect(record));
    if (!done || options.dryRun || interrupted.aborted) return;
    if (done.attempt?.status === 'error') raiseExit(EXIT.incomplete);
    gatherOutput();
    await writeRecord(done);
  }).finally(collection.close);
}

/** Records that are ready in the same turn of the event loop leave in one write, which wakes the next tool once. */
function gatherOutput(): void {
  if (process.stdout.writableCorked) return;
  process.stdout.cork();
  setImmediate(() => process.stdout.uncork());
}
