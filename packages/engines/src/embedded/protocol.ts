// What passes between the tool and the process that hosts pages, one JSON value a line.
import type { Setup } from '@benchpipe/page';
import type { EngineName } from '../engine.ts';

export type EmbeddedName = Exclude<EngineName, 'chromium'>;

/** Sent on the host's stdin. Each gets one `done` or `failed`. */
export type Order =
  | { type: 'open'; url: string; html: string }
  | { type: 'load'; setup: Setup }
  | { type: 'run'; task: string; orders: string }
  | { type: 'close' };

/** Written to the host's stdout. */
export type Report =
  | { type: 'done'; value: string }
  | { type: 'failed'; reason: string }
  /** A `Message` of the player. */
  | { type: 'message'; json: string }
  /** The host waits until an `Answer` comes on `ANSWER_FD`, as a parser waits for a script. */
  | { type: 'read'; url: string; as: Use };

/** Only the first three get their text; of an asset it is enough to know that it is there. */
export type Use = 'script' | 'module' | 'style' | 'asset';

/** Null where the request was refused. */
export type Answer = string | null;

export const ANSWER_FD = 3;

/** The `value` with which a host answers `close` when it should not be given another page. */
export const SPENT = 'spent';
