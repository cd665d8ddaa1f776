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
}

export interface ScriptNotes {
  /** The script's calls of `check`. */
  ruled: { checks: { id: string; holds: boolean; evidence: string }[] };
  /** What is wrong with the script. It completes "the play script ...". */
  mistake: { text: string };
}

export const MOST_RELOADS = 20;
