/**
 * steady: learns what each control does and presses little. thrifty: the same, but earns before it buys and keeps seed
 * money. restless: learns nothing and presses everything in a random order, for games whose effects it cannot see.
 */
export type Style = 'steady' | 'thrifty' | 'restless';

export interface IdleOrders {
  style: Style;
  playMs: number;
  quietMs: number;
  /** Controls that wiped the progress in an earlier try. */
  avoid: string[];
  /** A CSS selector for the balance, in place of the player's own judgement. */
  coins?: string;
}

/** A balance as shown. JSON has no NaN. */
export type Shown = number | 'NaN';

export interface Change {
  atMs: number;
  from: Shown;
  to: Shown;
  /** The label of the control whose press it followed. */
  after?: string;
}

export interface Purchase {
  atMs: number;
  label: string;
  price: number;
  upgrade: boolean;
}

/** What is needed to find the balance again after the reload. */
export interface BalanceMark {
  key: string;
  caption: string;
  value: Shown;
}

export interface Balance {
  mark: BalanceMark;
  /** Its value once any starting gift had been given. */
  start: Shown;
  /** Its changes from then to the end of play. */
  changes: Change[];
  /** At the end of play, before the quiet seconds. */
  end: Shown;
  /** Words or prices say that this number is money; otherwise it is only the best guess. */
  certain: boolean;
}

/** What became of one control. */
export interface ControlStory {
  label: string;
  kind: 'sell' | 'offer' | 'other';
  price?: number;
  presses: number;
  /** For a sell control, whether it was ever enabled with goods in hand; for an offer, with the price in hand. */
  usable: boolean;
  /** It was on show with the goods or the price in hand. */
  wanted: boolean;
}

export interface IdleTrace {
  /** How far the play got. */
  playedMs: number;
  balance?: Balance;
  purchases: Purchase[];
  /** The other number that play raised the most: the leaves, as a rule. */
  goods?: { name: string; peak: number /** A control that lowered them. */; takenBy?: string };
  controls: ControlStory[];
  presses: number;
  /** When a press last did anything. */
  lastWorkMs?: number;
  /** Nothing could be reached at the end of play, because of an element on top. */
  covered?: 'invisible' | 'visible';
  /** The control that was most often gone after being held. */
  holds?: { label: string; held: number; lost: number };
  /** Set when a press wiped the progress and ended this try. */
  wipedBy?: string;
}

export function shown(value: number): Shown {
  return Number.isFinite(value) ? value : 'NaN';
}
