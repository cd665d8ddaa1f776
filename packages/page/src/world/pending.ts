// Work that the browser does on the wall clock. Game time waits for it, so that load never changes a verdict.
import { hasListener } from '../sight/listeners.ts';
import { define, onSet, patch } from './patch.ts';

export const wallClock: () => number = performance.now.bind(performance);
export const wallTimeout: (action: () => void, ms: number) => unknown = window.setTimeout.bind(window);

/** Work that never ends, such as a blocked database, is given up on after this long. */
const PATIENCE_MS = 3000;

const QUEUED_EVENTS = ['message', 'hashchange', 'popstate', 'toggle'];

let madeChannel = false;
const pending = new Set<Promise<unknown>>();

export function watchPendingWork(): void {
  const until = (types: string[]) => (original: (...args: unknown[]) => EventTarget) =>
    function (this: unknown, ...args: unknown[]): EventTarget {
      const request = original.apply(this, args);
      track(firstEvent(request, types));
      return request;
    };
  for (const name of ['open', 'deleteDatabase'])
    patch(window.IDBFactory?.prototype, name, until(['success', 'error', 'blocked']));
  patch(window.IDBDatabase?.prototype, 'transaction', until(['complete', 'abort']));

  const promised: [object | undefined, string[]][] = [
    [window.Blob?.prototype, ['text', 'arrayBuffer']],
    [window.Response?.prototype, ['text', 'json', 'blob', 'arrayBuffer']],
    [window.SubtleCrypto?.prototype, ['digest', 'encrypt', 'decrypt', 'importKey', 'sign', 'verify']],
    [window, ['createImageBitmap']],
  ];
  for (const [owner, names] of promised) {
    for (const name of names)
      patch(
        owner,
        name,
        (original) =>
          function (...args) {
            return track(original.apply(this, args));
          },
      );
  }
  const construct = (Channel: typeof MessageChannel): MessageChannel => {
    madeChannel = true;
    return new Channel();
  };
  define(window, 'MessageChannel', new Proxy(MessageChannel, { construct }));
  onSet(HTMLImageElement.prototype, 'src', (image) => {
    if (!image.complete && image.loading !== 'lazy' && 'decode' in image) track(image.decode().catch(() => {}));
  });
}

/** Holds game time until `work` settles. The page gets the returned promise, so a rejection that it ignores is still its own. */
export function track<T>(work: Promise<T>): Promise<T> {
  const done: Promise<unknown> = work.then(
    () => pending.delete(done),
    () => pending.delete(done),
  );
  pending.add(done);
  return work.then();
}

/** Whether the page waits for things that the browser queues as tasks: messages, history and folding. */
export function usesQueuedTasks(): boolean {
  return madeChannel || QUEUED_EVENTS.some(hasListener);
}

export function hasPendingWork(): boolean {
  return pending.size > 0;
}

export async function pendingWorkDone(): Promise<void> {
  if (pending.size === 0) return;
  const patience = new Promise<void>((resolve) => wallTimeout(resolve, PATIENCE_MS)).then(() => 'spent');
  while (pending.size > 0) {
    if ((await Promise.race([Promise.all(pending), patience])) === 'spent') pending.clear();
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

function firstEvent(target: EventTarget, types: string[]): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of types) target.addEventListener(type, resolve, true);
  });
}
