// Writes the balance and the purchases into the steps.
import { mostMoved, note } from '@benchpipe/page/log/log';
import { type Move, type Series, shown } from '@benchpipe/page/log/series';
import type { Step } from '@benchpipe/records';
import type { IdleNotes } from '../notes.ts';
import type { Player } from './player.ts';
import { isPlot } from './plots.ts';
import { pressOf } from './press.ts';
import { cameAtOnce } from './purchases.ts';
import { wareName } from './shop.ts';

/** A starting gift may be counted up for this long after the load or the press that gave it. */
const GIFT_MS = 1500;

let written: Step[] = [];

/** Gives the numbers that the steps are to show. An earlier account, by an earlier guess at the balance, is taken back. */
export function writeAccount({ balance, budget }: Player): Series[] {
  for (const step of written) note({ balance: undefined, paid: undefined }, step);
  written = [];
  if (!balance) return mostMoved();
  const write = (facts: Partial<IdleNotes>, step: Step): void => {
    note(facts, step);
    written.push(step);
  };
  const { series, certain, weight, rival } = balance;
  const gift = giftOf(series).at(-1);
  write(
    {
      balance: {
        name: series.name,
        start: shown(gift?.to ?? series.first),
        certain,
        rival: certain ? undefined : rival,
        weight,
        place: series.reading.key,
        unit: series.reading.step,
        lags: !budget.payments.every(({ press }) => cameAtOnce(press, series)),
      },
    },
    gift?.step ?? series.firstStep,
  );
  for (const { press, paid, upgrade } of budget.payments)
    write(
      {
        paid: {
          price: paid,
          upgrade: upgrade ? wareName(press.control) || (press.step.target ?? `key ${press.step.value}`) : undefined,
        },
      },
      press.step,
    );
  return [...new Set([series, ...mostMoved()])];
}

/** The first rises, where they came before any press, or from a control that then went away, as a start button does. */
function giftOf(series: Series): Move[] {
  const { moves, firstSeenMs } = series;
  const press = moves[0] && pressOf(moves[0]);
  const isGiven = press?.changes.has(series)
    ? press.vanished && press.offer.says !== 'sell' && !isPlot(press.control)
    : true;
  if (!isGiven || [...(press?.changes.values() ?? [])].some((by) => by < 0)) return [];
  const until = (press?.vanished ? press.atMs : firstSeenMs) + GIFT_MS;
  const end = moves.findIndex(
    ({ atMs, from, to, turn }) => atMs > until || to < from || (turn !== press && turn?.changes.has(series)),
  );
  return end === -1 ? moves : moves.slice(0, end);
}
