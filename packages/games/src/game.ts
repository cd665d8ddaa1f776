import type { EngineName, Sightings, Site, Visit } from '@benchpipe/engines';
import type { BenchRecord, Check, Suite } from '@benchpipe/records';

export const PLAYER_NAMES = ['auto', 'idle', 'memory', 'reaction', 'smoke'] as const;

/** What the caller wants of one page. */
export interface Brief {
  player: NonNullable<Suite['player']>;
  /** What the task asked for, and which checks count. */
  suite?: Suite;
  /** A CSS selector for an idle game's balance. */
  coins?: string;
  screenshot?: boolean;
}

/** One page, ready to be visited as often as a game needs, all within one deadline. */
export interface Stage {
  engine: EngineName;
  site: Site;
  /** The same page as a browser would open it from disk. */
  fromDisk: Site;
  brief: Brief;
  visit<T>(play: (page: Visit) => Promise<T>, site?: Site): Promise<Sightings & { result?: T }>;
}

export interface Finding {
  checks: Check[];
  metrics?: BenchRecord['metrics'];
  play?: BenchRecord['play'];
  /** Why the play fell short through no fault of the page. */
  error?: string;
  /** The page behaved like this kind of game. */
  recognised: boolean;
}

/** One kind of page: how to spot it, and how to play and judge it. */
export interface Game {
  /** Words that such a page tends to hold, its name first. They order the guesses of `auto`, and name a page too broken to play. */
  hints: RegExp[];
  /** `auto` spares a page this game's visit unless it has a hint, or code that may use chance and a timer. */
  needsHint?: boolean;
  judge(stage: Stage): Promise<Finding>;
}
