import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { outputClosed } from '@benchpipe/cli';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const controller = new AbortController();
const unfinished = new Set<Promise<unknown>>();

/** Aborts on Ctrl-C, and when the process is told to end. */
export const interrupted: AbortSignal = controller.signal;

/** Aborts when nothing new may start. What has begun is still finished and stored, unless it is interrupted. */
export const stopping: AbortSignal = AbortSignal.any([interrupted, outputClosed]);

// Every job listens.
setMaxListeners(0, interrupted, stopping);

/** The first signal lets each run store what it has cost and free its lock. A second one waits for nothing. */
export function watchSignals(): void {
  // Past `ulimit -f` a write must fail as on a full disk. execa's exit hook would let this signal end the process.
  process.on('SIGXFSZ', () => {});
  for (const signal of SIGNALS) {
    process.on(signal, async () => {
      if (interrupted.aborted) process.exit(128 + constants.signals[signal]);
      controller.abort(new Error(`interrupted by ${signal}`));
      await Promise.allSettled(unfinished);
      process.emit('exit', 128 + constants.signals[signal]);
      // A shell leaves its loop only when the child dies of the signal, which runs no exit handlers by itself.
      process.removeAllListeners(signal).kill(process.pid, signal);
    });
  }
}

export function finishBeforeExit<T>(work: Promise<T>): Promise<T> {
  unfinished.add(work);
  return work.finally(() => unfinished.delete(work));
}
