import type { Sightings, Site, Visit } from '@benchpipe/engines';
import type { BenchRecord, Check, Play, Suite } from '@benchpipe/records';
import type { Tasks } from '../tasks.ts';
import type { Finding } from './decide.ts';

export const PLAYER_NAMES = ['auto', 'idle', 'memory', 'reaction', 'arcade', 'smoke'] as const;

/** What the caller wants of one page. */
export interface Brief {
  player: NonNullable<Suite['player']>;
  /** What the task asked for, and which checks count. */
  suite?: Suite;
  /** A CSS selector for an idle game's balance. */
  coins?: string;
  screenshot?: boolean;
  /** Nothing forbade the page to load libraries from a CDN. */
  allowsLibraries?: boolean;
  /** False spares the plays that only advisory checks need. */
  advisory?: boolean;
}

/** One visit to the page. */
export interface Played extends Play {
  name: string;
  seen: Sightings;
  /** It was played for an advisory check, and cannot change a scored one. */
  isAdvisory?: boolean;
}

/** A page in a tab, and what the player inside it can be asked. */
export interface Tab extends Pick<Visit, 'seen' | 'steps' | 'reload'> {
  run<Name extends keyof Tasks>(
    task: Name,
    ...orders: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** The page as it is now stands for the game: the first call takes its picture and inspects its looks. */
  portray(): Promise<void>;
  /** What the page does from now on cannot change a scored check. */
  beginAdvisory(): void;
}

/** How a play differs from the usual. */
export interface World extends Pick<Play, 'isAction'> {
  site?: Site;
}

/** One page, ready to be played as often as its kind needs, all within one deadline. */
export interface Stage {
  site: Site;
  /** The same page as a browser would open it from disk. */
  fromDisk: Site;
  brief: Brief;
  layout: boolean;
  /** Whether an advisory check is worth playing for. */
  wants(id: string): boolean;
  play(name: string, how: (tab: Tab) => Promise<void>, world?: World): Promise<Played>;
}

/** What a check may know besides the steps. */
export interface Setting {
  suite?: Suite;
  /** The engine has layout, so what the player saw is what a person would. */
  layout: boolean;
}

export interface Summary extends Pick<BenchRecord, 'metrics' | 'play'> {
  /** Why the play fell short through no fault of the page. */
  error?: string;
}

/** One kind of game. Only `play` touches a page: the rest are pure functions of the steps. */
export interface Kind {
  /** Words that such a page tends to hold, its name first. They order the guesses of `auto`, and name a page too broken to play. */
  hints: RegExp[];
  /** `auto` spares a page this kind's visit unless it has a hint, or code that may use chance and a timer. */
  needsHint?: boolean;
  /** For a kind whose hints any lively page may have: without this word they count for nothing, and they never outweigh another kind's. */
  needs?: RegExp;
  /** The scored play first. */
  play(stage: Stage): Promise<Played[]>;
  /** For each check, in order. */
  findings(plays: Played[], setting: Setting): Record<string, Finding>;
  summary(plays: Played[], checks: Check[]): Summary;
  /** Whether the page behaved like this kind of game. */
  recognises(plays: Played[], html: string): boolean;
}
