// The types of a suite's play script, published as `benchpipe/play`. This file imports nothing, since it ships as it is.

/** A play script is the default export of its file. */
export type Script = (page: Play) => Promise<void>;

/** A string matches any text that holds it, in any letter case. */
export type Words = string | RegExp;

/** The page, as a person has it. Await every call but `check`. */
export interface Play {
  /** What is on show now. */
  see(): Promise<Seen>;
  /**
   * Presses a control, found by its label or taken from `see`. `near` picks among several by the text of their rows.
   * False where there is no such control, or it is disabled or covered.
   */
  press(control: Words | SeenControl | undefined, options?: { near?: Words }): Promise<boolean>;
  /**
   * Replaces what a field holds, or chooses the option of a list. The field is the one labelled `into`, else the one
   * that has the focus, else the first. False where there is none.
   */
  type(text: string, options?: { into?: Words }): Promise<boolean>;
  /** Presses a key where the focus is, by its `KeyboardEvent.key` name, such as `Enter`. */
  key(name: string): Promise<void>;
  /** Lets game time pass. */
  wait(ms: number): Promise<void>;
  /** Loads the page again. Its storage is kept and its clock goes on. */
  reload(): Promise<void>;
  /** Decides a check of the suite. Where one is decided twice, a failure stands. */
  check(id: string, holds: boolean, evidence?: string): void;
}

export interface Seen {
  /** The text on show, a line for each block. What fields hold is in `fields`. */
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
