// Which presses took coins, and which of those bought an upgrade rather than a seed.
import { skeleton } from '../sight/numbers.ts';
import { STATISTIC, UPGRADES } from '../words.ts';
import type { Ledger } from './ledger.ts';
import { isPriceOf } from './offers.ts';
import { type Act, isSale, type Series } from './series.ts';

export interface Payment {
  act: Act;
  paid: number;
  upgrade: boolean;
}

export function paymentsFrom(balance: Series, ledger: Ledger): Payment[] {
  const acts = new Set(balance.moves.flatMap(({ act, from, to }) => (act && to < from ? [act] : [])));
  const falls = [...acts].flatMap((act) => {
    const paid = Number((-(act.changes.get(balance) ?? 0)).toPrecision(10));
    return paid > 0 && isPayment(act, paid, balance) ? [{ act, paid, ware: `${wareOf(act)}|${paid}` }] : [];
  });
  const hasPlots = ledger.acts.some(({ inGrid, changes }) => inGrid && changes.size > 0);
  const times = new Map<string, number>();
  for (const { ware } of falls) times.set(ware, (times.get(ware) ?? 0) + 1);
  return falls.map(({ act, paid, ware }) => {
    // The same thing is on offer at the same price again and again.
    const fixed = (times.get(ware) ?? 0) > 1 || ledger.offeredAgain(act);
    // With no price to match, a fall that came late may have had another cause.
    const guessed = act.offer.amounts.length === 0 && act.offer.says !== 'upgrade' && !cameAtOnce(act, balance);
    return { act, paid, upgrade: !guessed && (isUpgrade(act, fixed) || (fixed && lasts(act, paid, hasPlots))) };
  });
}

/** A fall that comes late may be wages or a tax, so it counts only if it is near the price, less what came in meanwhile. */
function isPayment(act: Act, paid: number, balance: Series): boolean {
  const { amounts } = act.offer;
  if (isSale(act, balance)) return false;
  return (
    cameAtOnce(act, balance) ||
    isPriceOf(act.offer, paid, balance.reading.step) ||
    amounts.some((amount) => paid < amount && paid >= amount / 2) ||
    (amounts.length === 0 && (act.inGrid || act.offer.says === 'upgrade'))
  );
}

function cameAtOnce(act: Act, { moves }: Series): boolean {
  return moves.some((move) => move.act === act && move.prompt);
}

function wareOf({ control, inGrid }: Act): string {
  return `${inGrid ? control.group : control.key}|${skeleton(control.label)}`;
}

/** A seed is bought again and again at one price, on a plot or for one. An upgrade gets dearer, or is gone. */
function isUpgrade({ offer, inGrid, touchedPlots, vanished, control }: Act, fixed: boolean): boolean {
  const picked = touchedPlots === true && vanished === true;
  if (offer.says === 'upgrade') return !(fixed && picked);
  if (offer.says === 'seed') return !fixed && !inGrid && (!touchedPlots || UPGRADES.test(control.around));
  return !fixed && !picked;
}

/** A worker at a flat price is an upgrade all the same: what it adds to is never used up, or there is nothing to sow. */
function lasts({ offer, inGrid, touchedPlots, changes }: Act, paid: number, hasPlots: boolean): boolean {
  if (offer.says === 'seed' || inGrid || touchedPlots) return false;
  const raised = [...changes].flatMap(([series, by]) =>
    by > 0 && by !== paid && !STATISTIC.test(series.reading.caption) ? [series] : [],
  );
  if (raised.some(({ moves }) => moves.some(({ from, to }) => to < from))) return false;
  return raised.length > 0 || !hasPlots;
}
