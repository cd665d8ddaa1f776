/** The file that errors of the script's own making seem to come from. */
export const SCRIPT_FILE = 'benchpipe-play-script.js';

/** One call that the script made, such as `press("Add")`, and what it was told. */
export interface Call {
  text: string;
  answer?: unknown;
}

export interface ScriptOrders {
  /** Declares the variable `script`, whose `default` is the function. */
  source: string;
  /** The calls of earlier loads. */
  calls: Call[];
  /** False when the script has had all the reloads that it may. */
  mayReload: boolean;
  /** The page has been brought to where the script left off. */
  isRewound?: boolean;
}

/** The script needs another load to go on. */
export interface Pause {
  calls: Call[];
  /** It is a new play, which repeats the one with the input up to a game time. Otherwise it is a reload. */
  rewind?: Rewind;
}

export interface Rewind {
  untilMs: number;
  /** The gestures from this time on are left out. */
  withoutFromMs?: number;
}

export interface ScriptNotes {
  /** The script's calls of `check`, and of `unknown`, which have no `holds`. */
  ruled: { checks: { id: string; holds?: boolean; evidence: string }[] };
  measured: { metrics: Record<string, number> };
  /** What is wrong with the script. It completes "the play script ...". */
  mistake: { text: string };
}

export const MOST_RELOADS = 20;
