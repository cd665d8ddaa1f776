import type { PageError } from '../protocol.ts';
import { now } from './clock.ts';
import { report } from './link.ts';
import { overhear } from './patch.ts';
import { describe, type Place, placeOf } from './thrown.ts';

const LONGEST_MESSAGE = 200;
const CONSOLE_METHODS = [
  'log',
  'info',
  'warn',
  'debug',
  'trace',
  'table',
  'dir',
  'assert',
  'group',
  'groupCollapsed',
  'count',
];

const ours = new WeakSet<object>();
const excuses = new Set<string>();

export function watchErrors(): void {
  overhear<ErrorEvent>(window, 'error', (event) => {
    // A picture or script that fails to load fires `error` too, and counts as a request.
    if (event.message !== undefined && !/^ResizeObserver loop/.test(event.message)) {
      note('error', event.error ?? event.message, { url: event.filename, line: event.lineno });
    }
  });
  overhear<PromiseRejectionEvent>(window, 'unhandledrejection', (event) => note('rejection', event.reason));
  // The browser would pass each line of a flood to the engine.
  Object.assign(console, Object.fromEntries(CONSOLE_METHODS.map((name) => [name, () => {}])));
  console.error = (...parts: unknown[]): void => {
    const quotesOurs = (part: unknown): boolean =>
      typeof part === 'string' && [...excuses].some((text) => part.includes(text));
    if (!parts.some((part) => isOurs(part) || quotesOurs(part)))
      note('console', parts.map(describe).join(' '), placeOf(new Error()));
  };
}

/** Marks an error as caused by the test and not by the page, as when a request is blocked. */
export function excused<T extends object>(error: T): T {
  ours.add(error);
  if (error instanceof Error) excuses.add(error.message);
  return error;
}

function note(kind: PageError['kind'], thrown: unknown, fallback: Place = {}): void {
  if (isOurs(thrown)) return;
  const found = placeOf(thrown);
  const { url, line } = found.line ? found : fallback;
  const file = url?.split(/[?#]/)[0] === location.href.split(/[?#]/)[0] ? undefined : url;
  const message = describe(thrown).slice(0, LONGEST_MESSAGE);
  report(
    { type: 'error', error: { kind, message, file: file || undefined, line: line || undefined, atMs: now() } },
    message,
  );
}

function isOurs(thrown: unknown): boolean {
  return ours.has(thrown as object);
}
