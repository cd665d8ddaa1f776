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
}

export interface ScriptTrace {
  calls: Call[];
  checks: { id: string; holds: boolean; evidence: string }[];
  /** Whose code is running, should it never end. */
  turn: 'script' | 'page';
  /** The script goes on in the next load. */
  reload?: boolean;
  /** What is wrong with the script. It completes "the play script ...". */
  mistake?: string;
}
