// What an idle play is told, and what it notes in its steps.

export const PLAY_MS = 95_000;
export const QUIET_MS = 5000;

export interface IdleOrders {
  /** `learner` finds out what each control does and keeps to it. `search` reads no words and picks by chance. */
  style: 'learner' | 'search';
  /** The time from one gesture to the next. */
  paceMs: number;
  /**
   * `upgrades`: the first that it can afford, over and over. `one`: earns first, and saves up after its first upgrade.
   * `nothing`: no upgrade, and stops once it is richer than it began. `anything`: has no budget.
   */
  buys: 'upgrades' | 'one' | 'nothing' | 'anything';
  /** Controls that wiped the progress in an earlier play. */
  avoid: string[];
  seed: number;
  /** A CSS selector for the balance, in place of the player's own judgement. */
  coins?: string;
}

/** A balance as shown. JSON has no NaN. */
export type Shown = number | 'NaN';

/** What became of a control that sells or has a price. */
export interface ShopControl {
  label: string;
  /** Absent for one that sells. */
  price?: number;
  presses: number;
  /** It was on show with the goods or the price in hand. */
  wanted: boolean;
  /** It was enabled then, too. */
  usable: boolean;
}

export interface IdleNotes {
  /** At the step by which any starting gift had been given. The steps' `changed` has its values under `name`. */
  balance: {
    name: string;
    start: Shown;
    /** Words or prices say that this number is money; otherwise it is only the best guess. */
    certain: boolean;
    /** Where it is not certain: another number that could as well be the balance. */
    rival?: string;
    /** How strong the signs were. Where plays disagree on the balance, the strongest is believed. */
    weight: number;
    place: string;
    /** The smallest change that it can show. */
    unit: number;
    /** A price is counted off it over time, or shows only at its next redraw. */
    lags: boolean;
  };
  paid: { price: number /** Its name, where it was no seed. */; upgrade?: string };
  /** The press wiped the progress, which ended the play. */
  wiped: { control: string };
  /** At the end of play, before the quiet seconds. */
  end: {
    shop: ShopControl[];
    /** The other number that play raised the most: the leaves, as a rule. */
    goods?: { name: string; peak: number /** A control that lowered them. */; takenBy?: string };
    hasControls: boolean;
    /** Some gesture did something. */
    worked: boolean;
    /** Why nothing could be reached. */
    blocked?: 'invisible' | 'visible' | 'outside';
    /** The control that was most often gone after being held. */
    holds?: { label: string; held: number; lost: number };
  };
  /** The balance after the reload; null when none was on show. */
  reloaded: { value: Shown | null };
  /** What had been bought and planted, after the reload. */
  progress: { kept: string[]; lost: string[] };
}
