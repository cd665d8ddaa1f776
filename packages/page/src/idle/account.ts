// Writes up the balance and the purchases for the trace.
import type { Guess } from './balance.ts';
import type { Ledger } from './ledger.ts';
import { paymentsFrom } from './purchases.ts';
import type { Move, Series } from './series.ts';
import { shorten } from './stories.ts';
import { type Balance, type Purchase, shown } from './trace.ts';

/** A starting gift may be counted up for this long after the load or the press that gave it. */
const GIFT_MS = 1500;

export function accountOf({ series, certain }: Guess, playMs: number): Balance {
  const played = series.moves.filter(({ atMs }) => atMs <= playMs);
  const gift = giftOf(series, played);
  const start = gift.at(-1)?.to ?? series.first;
  const changes = played.slice(gift.length).map(({ atMs, from, to, act }) => ({
    atMs: Math.round(atMs),
    from: shown(from),
    to: shown(to),
    after: act?.changes.has(series) ? shorten(act.control.label) : undefined,
  }));
  const { key, caption } = series.reading;
  return {
    mark: { key, caption, value: shown(series.value) },
    start: shown(start),
    changes,
    end: shown(played.at(-1)?.to ?? start),
    certain,
  };
}

export function purchasesOf({ series }: Guess, ledger: Ledger): Purchase[] {
  return paymentsFrom(series, ledger).map(({ act: { atMs, control }, paid, upgrade }) => ({
    atMs: Math.round(atMs),
    label: shorten(/\p{L}{4}/u.test(control.label) ? control.label : control.around),
    price: paid,
    upgrade,
  }));
}

/** The first rises, where they came before any press, or from a control that then went away, as a start button does. */
function giftOf(series: Series, moves: Move[]): Move[] {
  const [first] = moves;
  if (!first || (first.act && !(first.act.vanished && first.act.offer.says !== 'sell' && !first.act.inGrid))) return [];
  if (first.act && [...first.act.changes.values()].some((by) => by < 0)) return [];
  const until = (first.act?.atMs ?? series.firstSeenMs) + GIFT_MS;
  const end = moves.findIndex(
    ({ atMs, from, to, act }) => atMs > until || to < from || (act !== first.act && act?.changes.has(series)),
  );
  return end === -1 ? moves : moves.slice(0, end);
}
