// The types of a suite's play script, published as `benchpipe/play`. This file imports nothing, since it ships as it is.

/** A play script is the default export of its file. */
export type Script = (page: Play) => Promise<void>;

/** A string matches any text that holds it, in any letter case. */
export type Words = string | RegExp;

/** The page, as a person has it. Await every call but `check`, `unknown` and `metric`. */
export interface Play {
  /** What is on show now. */
  see(): Promise<Seen>;
  /** Every box, shape and text that is drawn, on the page or on a canvas, in the order of painting. It needs Chromium. */
  drawn(): Promise<Drawn[]>;
  /**
   * Presses a control, found by its label or taken from `see`, or a point. `near` picks among several by the text of their rows.
   * False where there is no such control, or it is disabled or covered.
   */
  press(control: Words | SeenControl | Point | undefined, options?: { near?: Words }): Promise<boolean>;
  /**
   * Replaces what a field holds, or chooses the option of a list. The field is the one labelled `into`, else the one
   * that has the focus, else the first. False where there is none.
   */
  type(text: string, options?: { into?: Words }): Promise<boolean>;
  /** Presses a key where the focus is, by its `KeyboardEvent.key` name, such as `Enter`. With `holdMs` it is held down. */
  key(name: string, options?: { holdMs?: number }): Promise<void>;
  /** Drags from one place to another, each a point or the shortest text on show that matches. False where one is not found. */
  drag(from: Words | Point | undefined, to: Words | Point | undefined): Promise<boolean>;
  /**
   * Finds out what `input` does. It gives what `look` sees after the input, and what it sees in a second play that is the
   * same in all else: the same steps, clock and luck. The script then goes on from the first play.
   */
  compare<T>(input: () => Promise<unknown>, look: () => Promise<T>): Promise<{ with: T; without: T }>;
  /** Lets game time pass. */
  wait(ms: number): Promise<void>;
  /** Loads the page again. Its storage is kept and its clock goes on. */
  reload(): Promise<void>;
  /** Decides a check of the suite. Where one is decided twice, a failure stands. */
  check(id: string, holds: boolean, evidence?: string): void;
  /** Says that a check cannot be decided, and why. It never counts against the model. */
  unknown(id: string, reason: string): void;
  /** Adds a figure to the record's `metrics`, for a column of the table. */
  metric(name: string, value: number): void;
}

/** In the window's pixels, from its top left. */
export interface Point {
  x: number;
  y: number;
}

/** Its point is its middle, so it can be pressed and dragged. */
export interface Drawn extends Point {
  width: number;
  height: number;
  /** As `#rrggbb`: a text's ink, or a box's fill. Empty for a picture, and for text on a canvas. */
  colour: string;
  /** Empty for a box or a shape. */
  text: string;
}

export interface Seen {
  /** The text on show, a line for each block, then the text on each canvas. What fields hold is in `fields`. */
  text: string;
  controls: SeenControl[];
  fields: SeenField[];
  /** The texts of the alerts and questions since the last look. */
  dialogs: string[];
}

export interface SeenControl {
  /** Its text, then its title or `aria-label` where that says more. */
  label: string;
  /** The nearest text around it that is no button's. */
  row: string;
  kind: 'button' | 'checkbox' | 'radio' | 'link';
  checked: boolean;
  disabled: boolean;
}

export interface SeenField {
  /** Its label, placeholder and title. */
  label: string;
  value: string;
}
