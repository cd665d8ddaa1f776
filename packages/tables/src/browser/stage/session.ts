import type { FromFrame, OpenedGame } from '../messages.ts';

/** One game on the stage, played or watched. */
export interface Session {
  reload(): Promise<void>;
  /** A replay has no progress to wipe. */
  startOver?(): void;
  close(): Promise<void>;
}

export interface Setting {
  game: OpenedGame;
  /** For what any frame may say, whether it is played or watched. */
  hear(message: FromFrame): void;
}
