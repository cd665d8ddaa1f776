// What passes between an engine and the player. Everything here survives JSON.

/** The name, on the page's window, of the two-way `Port`. It is not enumerable. */
export const PORT = '__benchpipe';

export interface Setup {
  seed: number;
  /** The date at which this load begins, in epoch milliseconds. */
  now: number;
  realTime: boolean;
  /** The engine lays pages out, draws canvases and runs CSS animations. */
  layout: boolean;
}

export interface PageError {
  kind: 'error' | 'rejection' | 'console';
  /** Such as `ReferenceError: PRICES is not defined`. */
  message: string;
  /** The script, where it is not the page itself. */
  file?: string;
  line?: number;
  /** Game time since this load began. */
  atMs: number;
  /** Set by an engine that may itself be the cause. It completes "the page ...". */
  doubt?: string;
}

export type Message =
  /** The page is alive and game time is moving. */
  | { type: 'beat' }
  | { type: 'error'; error: PageError }
  | { type: 'request'; url: string }
  /** The page needs something that the player or engine lacks, so a failure would not be the page's fault. */
  | { type: 'blind'; reason: string }
  /** The running task's trace so far, which is all that is left if the page then hangs. */
  | { type: 'draft'; trace: unknown };

export interface Port {
  /** Called by the engine before any script of the page runs. `send` takes a `Message` as JSON. */
  install(setup: Setup, send: (json: string) => void): void;
  /** Runs one of `Tasks` on JSON orders, and gives its trace as JSON. */
  run(task: string, orders: string): Promise<string>;
}
