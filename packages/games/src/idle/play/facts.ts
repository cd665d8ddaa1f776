// What was bought and planted, noted before the reload so that it can be looked for after it.
import { allSeries, type Series, SLOWEST_DISPLAY_MS } from '@benchpipe/page/log/series';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Control } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import { type Improvement, improvementOf, measuresOf } from './measures.ts';
import type { Player } from './player.ts';
import { isPlot } from './plots.ts';
import { answersAtOnce, hasRisen, isInside, isStock, type Press } from './press.ts';
import { isOfferedAgain } from './purchases.ts';
import { wareName } from './shop.ts';

/** One thing that play has changed. `key` says how to read it again. */
export interface Fact {
  of: 'offer' | 'number' | 'plots' | 'planting' | 'measure' | 'income' | 'picker' | 'soundness';
  key: string;
  name: string;
  /** In a new game, and before the reload. */
  first: string;
  last: string;
  improvement?: Improvement;
}

/** Tallies of one sitting are rightly forgotten. */
const FLEETING = /spent|session|this (?:run|visit)/i;
/** An income changes the balance this often in the quiet seconds. */
const FEWEST_PAYOUTS = 4;
const FEWEST_PICKS = 2;

/** `opening` is the first view in which each control was seen. */
export function factsOf(player: Player, opening: Map<string, Control>): Fact[] {
  const bought = player.budget.payments.filter(({ upgrade }) => upgrade).map(({ press }) => press);
  const firstOfEach = bought.filter(
    (press) => press === bought.find(({ control }) => control.key === press.control.key),
  );
  const offers = firstOfEach
    .filter(
      (press) =>
        !isOfferedAgain(press, press.offer.price ?? 0) &&
        press.control.around === opening.get(press.control.key)?.around &&
        /\d/.test(press.control.around),
    )
    .map(
      ({ control }): Fact => ({
        of: 'offer',
        key: control.key,
        name: `"${wareName(control)}"`,
        first: control.around,
        last: '',
      }),
    );
  const numbers = allSeries
    .filter(
      ({ moves, message, name, firstSeenMs }) =>
        !message && !FLEETING.test(name) && firstSeenMs < (bought[0]?.atMs ?? 0) && moves.length > 0,
    )
    .filter(
      (series) => series !== player.balance?.series && series.moves.every(({ turn }) => bought.includes(turn as Press)),
    )
    .filter((series) => !bought.some((press) => isInside(series, press.control) || isItsPrice(series, press)))
    .map(
      ({ reading, name, first, value }): Fact => ({
        of: 'number',
        key: `${reading.key}|${reading.caption}`,
        name: `"${name}"`,
        first: String(first),
        last: String(value),
      }),
    );
  return [
    ...offers,
    ...numbers,
    ...plotFacts(player, opening),
    ...measureFacts(player, bought),
    ...incomeFacts(player, bought),
    ...pickerFacts(player, bought),
    ...soundnessFacts(),
  ].filter(({ first, last }) => first !== last);
}

/** A price beside its button says no more than the offer does. */
function isItsPrice({ reading, moves }: Series, press: Press): boolean {
  return reading.within === 'row' && moves[0]?.turn === press && moves[0].from === press.offer.price;
}

/** A number comes back as NaN, and stays so, where a save is read back as the wrong type. */
function soundnessFacts(): Fact[] {
  return allSeries
    .filter(({ message, drifts }) => !message || drifts > 0)
    .filter(({ first, moves }) => ![first, ...moves.map(({ to }) => to)].some(Number.isNaN))
    .map(({ reading, name }) => ({ of: 'soundness', key: reading.key, name: `"${name}"`, first: 'NaN', last: '' }));
}

function plotFacts({ view, presses }: Player, opening: Map<string, Control>): Fact[] {
  const worked = presses
    .filter(({ control, changes }) => isPlot(control) && !control.spot && changes.size > 0)
    .map(({ control }) => control.group);
  const key = worked.sort(
    (a, b) => worked.filter((one) => one === b).length - worked.filter((one) => one === a).length,
  )[0];
  const first = presses
    .find(({ control, changes }) => control.group === key && changes.size > 0)
    ?.before.controls.filter(({ group }) => group === key);
  const last = view.controls.filter(({ group }) => group === key);
  if (!key || !first || last.length === 0) return [];
  const planted = last.filter(
    (plot) =>
      first.some((old) => old.key === plot.key) &&
      skeleton(plot.label) !== skeleton(opening.get(plot.key)?.label ?? ''),
  );
  const facts: Fact[] = [
    {
      of: 'plots',
      key,
      name: 'the plots',
      first: String(first.length),
      last: String(Math.max(first.length, last.length)),
    },
  ];
  // One plot may differ only in being the chosen one.
  const labels = labelsOf(first.map((plot) => opening.get(plot.key) ?? plot));
  return planted.length > 1
    ? [...facts, { of: 'planting', key, name: `${planted.length} plantings`, first: labels, last: '' }]
    : facts;
}

/** The different things that the plots say. */
export function labelsOf(plots: Control[]): string {
  return [...new Set(plots.map(({ label }) => skeleton(label)))].sort().join('|');
}

function measureFacts(player: Player, bought: Press[]): Fact[] {
  return [...measuresOf(player)].flatMap(([key, measure]): Fact[] => {
    const improvement = improvementOf(measure, bought);
    if (!improvement) return [];
    const { first, last } = improvement;
    return [{ of: 'measure', key, name: measure.name, first: first.told, last: last.told, improvement }];
  });
}

function incomeFacts({ balance, untilMs }: Player, [firstBought]: Press[]): Fact[] {
  if (!balance || !firstBought) return [];
  const { series } = balance;
  const early = series.moves.filter(({ atMs }) => atMs < firstBought.atMs);
  const quiet = series.moves.filter(({ atMs, from, to }) => atMs > untilMs && to > from);
  const isNew =
    answersAtOnce({ ...series, moves: early }) && quiet.length >= FEWEST_PAYOUTS && quiet.at(-1)?.atMs === now();
  return isNew ? [{ of: 'income', key: '', name: 'the income', first: 'none', last: 'some' }] : [];
}

/** Goods that only presses brought in at first, and that came in by themselves in the quiet seconds. */
function pickerFacts({ balance, untilMs }: Player, [firstBought]: Press[]): Fact[] {
  if (!firstBought) return [];
  const goods = allSeries.find((series) => {
    const early = series.moves.filter(({ atMs }) => atMs < firstBought.atMs);
    const quiet = series.moves.filter(({ atMs, from, to }) => atMs > untilMs + SLOWEST_DISPLAY_MS && to > from);
    const isByHand = hasRisen({ ...series, moves: early }) && early.every(({ prompt }) => prompt);
    return series !== balance?.series && isStock(series) && isByHand && quiet.length >= FEWEST_PICKS;
  });
  return goods ? [{ of: 'picker', key: '', name: `the income of ${goods.name}`, first: 'none', last: 'some' }] : [];
}
