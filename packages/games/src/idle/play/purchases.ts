// Which presses took coins, and which of those bought an upgrade rather than a seed.
import { type Series, SLOWEST_DISPLAY_MS } from '@benchpipe/page/log/series';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { View } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import { STATISTIC, UPGRADES } from '../words.ts';
import { isPriceOf } from './offers.ts';
import { isPlot, placeOf } from './plots.ts';
import { gotDearer, hasFallen, isSale, type Press, pressesOn, raisedItsPrice } from './press.ts';

export interface Payment {
  press: Press;
  paid: number;
  upgrade: boolean;
}

/** Of a price, when income came in while it was being counted off. */
const LEAST_SHARE_SEEN = 0.5;

/** When each offer was last on show. */
const offeredAt = new Map<string, number>();

export function noteOffers({ controls }: View): void {
  for (const control of controls)
    for (const text of [control.label, control.around]) offeredAt.set(`${placeOf(control)}|${text}`, now());
}

export function paymentsFrom(balance: Series, presses: Press[]): Payment[] {
  const falls = pressesOn(balance).flatMap((press) => {
    const fall = -(press.changes.get(balance) ?? 0);
    const paid = fall > 0 ? Number(fall.toPrecision(10)) : 0;
    if (paid === 0 || !isPayment(press, paid, balance)) return [];
    return { press, paid, ware: `${placeOf(press.control)}|${skeleton(press.control.label)}|${paid}` };
  });
  const hasPlots = presses.some(({ control, changes }) => isPlot(control) && changes.size > 0);
  const times = new Map<string, number>();
  for (const { ware } of falls) times.set(ware, (times.get(ware) ?? 0) + 1);
  return falls.map(({ press, paid, ware }) => {
    const isFixed =
      (times.get(ware) ?? 0) > 1 || (isOfferedAgain(press, paid) && !raisedItsPrice(press, paid, balance.reading.step));
    // With no price to match, a fall that came late may have had another cause.
    const isGuessed = press.offer.amounts.length === 0 && press.offer.says !== 'upgrade' && !cameAtOnce(press, balance);
    return {
      press,
      paid,
      upgrade: !isGuessed && (isUpgrade(press, isFixed) || (isFixed && lasts(press, paid, hasPlots))),
    };
  });
}

/** Whether the very same offer came back after it was taken, as a seed's does and an upgrade's does not. */
export function isOfferedAgain(press: Press, paid: number): boolean {
  const { control, endMs, offer } = press;
  // A row with no price in it may hold the balance, which says nothing of the offer.
  const text = offer.amounts.includes(paid) || offer.tagged || gotDearer(press) ? control.around : control.label;
  return (offeredAt.get(`${placeOf(control)}|${text}`) ?? 0) > endMs + SLOWEST_DISPLAY_MS;
}

/** A fall that comes late may be wages or a tax, so it counts only if it is near the price, less what came in meanwhile. */
function isPayment(press: Press, paid: number, balance: Series): boolean {
  const { amounts, says } = press.offer;
  if (isSale(press, balance)) return false;
  return (
    cameAtOnce(press, balance) ||
    isPriceOf(press.offer, paid, balance.reading.step) ||
    amounts.some((amount) => paid < amount && paid >= amount * LEAST_SHARE_SEEN) ||
    (amounts.length === 0 && (isPlot(press.control) || says === 'upgrade'))
  );
}

export function cameAtOnce(press: Press, { moves }: Series): boolean {
  return moves.findLast(({ turn, prompt }) => turn === press && prompt) !== undefined;
}

/** A seed is bought again and again at one price, on a plot or for one. An upgrade gets dearer, or is gone. */
function isUpgrade({ offer, touchedPlots, vanished, control }: Press, isFixed: boolean): boolean {
  const isPicked = touchedPlots === true && vanished === true;
  if (offer.says === 'upgrade') return !(isFixed && isPicked);
  if (offer.says === 'seed') return !isFixed && !isPlot(control) && (!touchedPlots || UPGRADES.test(control.around));
  return !isFixed && !isPicked;
}

/** A worker at a flat price is an upgrade all the same: what it adds to is never used up, or there is nothing to sow. */
function lasts({ offer, control, touchedPlots, changes }: Press, paid: number, hasPlots: boolean): boolean {
  if (offer.says === 'seed' || isPlot(control) || touchedPlots) return false;
  const raised = [...changes].flatMap(([series, by]) =>
    by > 0 && by !== paid && !STATISTIC.test(series.reading.caption) ? [series] : [],
  );
  // With no price on show and nothing to show for it, it is a stake or a seed.
  return !raised.some(hasFallen) && (raised.length > 0 || (!hasPlots && offer.amounts.includes(paid)));
}
