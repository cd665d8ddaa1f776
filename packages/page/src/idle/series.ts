import type { Control, Reading } from '../sight/view.ts';
import { MONEY } from '../words.ts';
import type { Offer } from './offers.ts';

/** One number through time. */
export interface Series {
  reading: Reading;
  first: number;
  value: number;
  moves: Move[];
  firstSeenMs: number;
  /** It first appeared in answer to a press that opened nothing, as a message does. */
  message: boolean;
  /** Game time for which it has been on show. */
  shownMs: number;
  /** The last look in which it was on show. */
  look: number;
  /** How often it changed with no press to account for it. */
  drifts: number;
}

export interface Move {
  atMs: number;
  from: number;
  to: number;
  /** The last press before it, if that was recent. */
  act?: Act;
  /** It came with the press, or in the frame after. */
  prompt: boolean;
}

/** One press. */
export interface Act {
  atMs: number;
  control: Control;
  offer: Offer;
  /** The control is one of several alike: a plot. */
  inGrid: boolean;
  /** Each number's change that came with the press, or that was a fall soon after it. */
  changes: Map<Series, number>;
  /** It changed some plot other than itself. */
  touchedPlots?: boolean;
  /** The page read exactly as it did at the start, though several plots had been busy. */
  restarted?: boolean;
  /** The control was gone afterwards. */
  vanished?: boolean;
}

/** Whether a number's latest changes all came with their presses, rather than by a tween or a timer. */
export function answersAtOnce({ moves }: Series): boolean {
  const latest = moves.slice(-12).filter(({ act }) => act);
  return latest.length > 0 && latest.every(({ prompt }) => prompt);
}

/** Whether a fall was goods being sold. An upgrade may say "sell" too, but it takes its own price and gives none back. */
export function isSale({ offer, changes }: Act, fallen: Series): boolean {
  const fall = -(changes.get(fallen) ?? 0);
  const paidBack = [...changes].some(([other, by]) => by >= fall && !other.reading.within && other.reading.amount);
  return (
    offer.says === 'sell' && !(offer.tagged && offer.price === fall && !paidBack && MONEY.test(fallen.reading.caption))
  );
}

export function isInside({ reading }: Series, { key }: Control): boolean {
  return reading.key.startsWith(`${key}/`) || reading.key.startsWith(`${key}:`);
}

/** Of the two things that `1.250` can mean, the one nearer to what the number was before. */
export function valueNear({ value, otherValue }: Reading, before: number): number {
  return otherValue !== undefined && Math.abs(otherValue - before) < 10 * Math.abs(value - before) && before >= 100
    ? otherValue
    : value;
}
