// What passes between the report and a game's frame.
import type { Check, Library, Play, Step } from '@benchpipe/records';

/** Only a game that names it is given IndexedDB, whose stand-in is large. */
export const NAMES_DATABASES = /indexeddb/i;

/** What a card holds of its game. */
export interface Game {
  page: string;
  seed: number;
  libraries: Library[];
  plays: Play[];
  checks: Pick<Check, 'id' | 'status' | 'evidence' | 'at'>[];
}

/** A game with the bytes of its libraries, by their hashes. */
export interface OpenedGame extends Game {
  files: Map<string, Uint8Array>;
}

/** The game can send these too, so they are shown as text, and grant nothing beyond its own progress. */
export type FromFrame =
  | { type: 'progress'; progress: string }
  /** It has saved, and can be removed. In a replay, `ms` is the game time. */
  | { type: 'left'; ms?: number }
  | { type: 'escape' }
  | { type: 'error'; message: string; line?: number }
  /** By how many pixels the game is wider than its frame. */
  | { type: 'overflow'; px: number }
  | FromReplay;

export type FromReplay =
  | { type: 'ready' }
  /** The step begins. `point` is where the pointer goes. */
  | { type: 'step'; index: number; point?: [number, number] }
  | { type: 'differs'; index: number; how: string }
  /** It has stopped, as it was ordered to or because the steps have run out. */
  | { type: 'still'; isOver: boolean };

export type ToFrame =
  /** Act as if the tab were closing. */
  | { benchpipe: 'leave' }
  /** The steps of this load, which begins at index `first` of its play, and the reload that ends it. */
  | { benchpipe: 'steps'; steps: Step[]; first: number }
  | ({ benchpipe: 'orders' } & Orders);

/** The world in which one load of a replay begins. */
export interface Load extends Pick<Play, 'isAction'> {
  seed: number;
  sinceMs: number;
}

/** How a replay is to go. Indexes are those of the whole play. */
export interface Orders {
  /** Game time for each unit of real time. */
  speed: number;
  /** The steps up to this one are done at once. */
  rushTo: number;
  /** It stops after this step. */
  until: number;
  isTakenOver: boolean;
}

/** A frame's scripts leave things for each other under these names on its window, and the last takes them away. */
export const HANDED_ON = { databases: '__benchpipeDatabases', load: '__benchpipeLoad' };
