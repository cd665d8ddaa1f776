// Reports errors as a browser does, and marks those that may be the engine's own.
import type { Message } from '@benchpipe/page';
import { provide } from './define.ts';
import { blind, bridge, doubt, fire, reasonFor } from './link.ts';

/** The checks of arguments that the engines make as a browser does. */
const FAITHFUL =
  /parameter \d is not of type|arguments? required|is not a child of|must not be empty|HTML space|whitespace|not correctly encoded|invalid characters/i;
const PAGE_FRAME = /(https:\/\/[^\s)]+?):(\d+):\d+/;

/** The error that is being reported, which the player is about to pass on. */
let current: unknown;
let reporting = false;

export function watchErrorSources(): void {
  // Enough to get past the engine's frames to the page's.
  Error.stackTraceLimit = 30;
  provide(window, { reportError: threw });
  window.addEventListener('error', (event) => (current = event.error), true);
}

export function threw(error: unknown): void {
  if (reporting) return;
  reporting = true;
  const { stack, message } = Object(error);
  const [, filename, line] = PAGE_FRAME.exec(String(stack)) ?? [];
  const details = { error, message: String(message ?? error), filename, lineno: Number(line ?? 0), cancelable: true };
  try {
    window.dispatchEvent(new ErrorEvent('error', details));
  } finally {
    reporting = false;
  }
}

export function rejected(reason: unknown, promise: unknown): void {
  current = reason;
  fire(window, 'unhandledrejection', { reason, promise }, { cancelable: true });
}

export function relay(json: string): void {
  bridge.send(json.startsWith('{"type":"error"') ? withDoubt(json) : json);
}

function withDoubt(json: string): string {
  const { error } = JSON.parse(json) as Message & { type: 'error' };
  const own = error.kind !== 'console' && isEnginesOwn(current);
  const complaint = [`met "${error.message.slice(0, 80)}"`, 'may raise where a browser does not'] as const;
  if (own) blind(...complaint);
  return JSON.stringify({
    type: 'error',
    error: { ...error, doubt: doubt ?? (own ? reasonFor(...complaint) : undefined) },
  });
}

/** Raised by the engine or a shim, and not by the page's code or the language. */
function isEnginesOwn(error: unknown): boolean {
  const { stack, message } = Object(error);
  const frame = String(stack)
    .split('\n')
    .find((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return frame !== undefined && !/https:|<anonymous>|\bplayer:/.test(frame) && !FAITHFUL.test(message);
}
