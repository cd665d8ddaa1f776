// One gesture of an idle play, and what the numbers say about it.
import type { Move, Series, Turn } from '@benchpipe/page/log/series';
import type { Control } from '@benchpipe/page/sight/view';
import { GOODS, STATISTIC } from '../words.ts';
import type { Offer } from './offers.ts';

export interface Press extends Turn {
  control: Control;
  offer: Offer;
  /** It changed some plot other than itself. */
  touchedPlots?: boolean;
  /** The page read exactly as it did at the start, though several plots had been busy. */
  restarted?: boolean;
  /** The control was gone afterwards. */
  vanished?: boolean;
}

/** A balance that has lagged this recently may lag again. */
const RECENT_MOVES = 12;

export function pressOf({ turn }: Move): Press | undefined {
  return turn && 'offer' in turn ? (turn as Press) : undefined;
}

/** The presses that changed a number, each once. */
export function pressesOn(series: Series): Press[] {
  const presses = new Set<Press>();
  for (const move of series.moves) {
    const press = pressOf(move);
    if (press?.changes.has(series)) presses.add(press);
  }
  return [...presses];
}

/** Whether a number's latest changes all came with their presses, rather than by a tween or a timer. */
export function answersAtOnce({ moves }: Series): boolean {
  const latest = moves.slice(-RECENT_MOVES).filter(({ turn }) => turn);
  return latest.length > 0 && latest.every(({ prompt }) => prompt);
}

/** The other amounts that a press raised, apart from prices and totals. */
export function gainsOf(press: Press, besides?: Series): number[] {
  return [...press.changes].flatMap(([other, by]) => {
    const isPrice = (): boolean =>
      press.offer.amounts.includes(other.moves.findLast(({ turn }) => turn === press)?.from ?? 0);
    return other !== besides && by > 0 && isStock(other) && !(other.reading.within && isPrice()) ? by : [];
  });
}

/** It may count something that the player holds. */
export function isStock({ reading: { within, amount, caption }, message }: Series): boolean {
  return Boolean(amount) && within !== 'control' && !message && !STATISTIC.test(caption);
}

/** A number on the control itself went up, as a price or a level does. */
export function gotDearer({ changes, control }: Press): boolean {
  return [...changes].some(([series, by]) => by > 0 && isInside(series, control));
}

/** Some number elsewhere on the page was just what the press took, and went up: a price that stands apart from its button. */
export function raisedItsPrice(press: Press, paid: number, step: number): boolean {
  return [...press.changes].some(([series, by]) => {
    const before = series.moves.findLast(({ turn }) => turn === press)?.from ?? Number.NaN;
    return by > 0 && Math.abs(before - paid) <= step && paid > step && series.moves.every(({ from, to }) => to > from);
  });
}

/** Whether a fall was goods being sold. "Trade route (20 pearls)" sounds like a sale too, but takes its price and gives none back. */
export function isSale(press: Press, fallen: Series): boolean {
  const { offer, changes } = press;
  const fall = -(changes.get(fallen) ?? 0);
  const isPaidBack = gainsOf(press, fallen).some((gain) => gain >= fall);
  const isPrice =
    offer.amounts.includes(fall) && (gotDearer(press) || (offer.price === fall && !GOODS.test(fallen.reading.caption)));
  return offer.says === 'sell' && (isPaidBack || !isPrice);
}

export function isInside({ reading }: Series, { key }: Control): boolean {
  return reading.key.startsWith(`${key}/`) || reading.key.startsWith(`${key}:`);
}

export function hasRisen({ moves }: Series): boolean {
  return moves.some(({ from, to }) => to > from);
}

export function hasFallen({ moves }: Series): boolean {
  return moves.some(({ from, to }) => to < from);
}
