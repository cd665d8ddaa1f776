// What passes between an engine and the player. Everything here survives JSON.
import type { Step } from '@benchpipe/records';

/** The name, on the page's window, of the two-way `Port`. It is not enumerable. */
export const PORT = '__benchpipe';

/** No script can make an event's `isTrusted` true, so a page's code is served with this name in its place. */
export const TRUSTED = 'isTrusteD';

export const VIEWPORT = { width: 1280, height: 800 };

const FIRST_DAY = Date.UTC(2026, 0, 5, 12);
const DAY_MS = 86_400_000;

/** The date in a play with this seed, after `sinceMs` of game time. */
export function dateAt(seed: number, sinceMs: number): number {
  return FIRST_DAY + ((seed - 1) % 365) * DAY_MS + sinceMs;
}

export interface Setup {
  seed: number;
  /** The date at which this load begins, in epoch milliseconds. */
  now: number;
  /** The game time that earlier loads took. */
  sinceMs: number;
  realTime: boolean;
  /** The engine lays pages out, draws canvases and runs CSS animations. */
  layout: boolean;
  /** It is a game in which things move: CSS animations that move them run their course, and a canvas is watched frame by frame. */
  isAction?: boolean;
  /** The page is in a frame of a report, where a person watches it. */
  isWatched?: boolean;
}

export interface PageError {
  kind: 'error' | 'rejection' | 'console';
  /** Such as `ReferenceError: PRICES is not defined`. */
  message: string;
  /** The script's address, where it is not the page itself. */
  file?: string;
  line?: number;
  /** Game time since this load began. */
  atMs: number;
  /** Set by an engine that may itself be the cause. It completes "the page ...". */
  doubt?: string;
}

export type Message =
  /** The page is alive and game time is moving. `outside` names code other than the page's that is about to run. */
  | { type: 'beat'; outside?: string }
  | { type: 'error'; error: PageError }
  | { type: 'request'; url: string }
  /** The page was denied something that a browser would give it, so no failure is surely its own. */
  | { type: 'blind'; reason: string }
  /** The page shows something that the player cannot read, so finding nothing proves nothing. */
  | { type: 'unread'; reason: string }
  /** The steps of this load so far, which are all that is left if the page then hangs. */
  | { type: 'steps'; steps: Step[] };

export interface Port {
  /** Called by the engine before any script of the page runs. `send` takes a `Message` as JSON. */
  install(setup: Setup, send: (json: string) => void): void;
  /** Runs one of the player's tasks on JSON orders, and gives its result as JSON. */
  run(task: string, orders: string): Promise<string>;
  /** A page's `import(...)` is served as a call of this, so that game time can wait for the module. */
  waitFor(load: (...args: unknown[]) => Promise<unknown>): typeof load;
}
