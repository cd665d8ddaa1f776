// Work that the browser does on the wall clock. Game time waits for it, so that load never changes a verdict.

export const wallClock: () => number = performance.now.bind(performance);
export const wallTimeout: (action: () => void, ms: number) => unknown = window.setTimeout.bind(window);

/** Work that never ends, such as a module that awaits a game timer, is given up on when nothing has ended for this long. */
const PATIENCE_MS = 10_000;

const pending = new Set<Promise<unknown>>();

/** Holds game time until `work` settles. The page gets the returned promise, so a rejection that it ignores is still its own. */
export function track<T>(work: Promise<T>): Promise<T> {
  const done: Promise<unknown> = work.then(
    () => pending.delete(done),
    () => pending.delete(done),
  );
  pending.add(done);
  return work.then();
}

export function hasPendingWork(): boolean {
  return pending.size > 0;
}

export async function pendingWorkDone(): Promise<void> {
  while (pending.size > 0) {
    const patience = new Promise<void>((resolve) => wallTimeout(resolve, PATIENCE_MS)).then(() => 'spent');
    if ((await Promise.race([...pending, patience])) === 'spent') pending.clear();
    await nextTask();
  }
}

const waiting: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

/** One turn of the real event loop. A zero timer would be stretched to 4 ms. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });
}
