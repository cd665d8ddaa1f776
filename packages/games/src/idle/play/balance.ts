// Which number is the balance. Above all it is the one that falls by the price when something is bought.
import { allSeries, type Series, SLOWEST_DISPLAY_MS } from '@benchpipe/page/log/series';
import { unitsIn } from '@benchpipe/page/sight/captions';
import { everyMatch, isWithin } from '@benchpipe/page/sight/changes';
import type { Control, Reading } from '@benchpipe/page/sight/view';
import { now } from '@benchpipe/page/world/clock';
import { GOODS, MONEY, STATISTIC } from '../words.ts';
import { isPriceOf, offerOf } from './offers.ts';
import { isPlot } from './plots.ts';
import { gainsOf, gotDearer, hasFallen, hasRisen, isSale, type Press, pressesOn, raisedItsPrice } from './press.ts';

export interface Guess {
  series: Series;
  /** The sum of its signs. */
  weight: number;
  certain: boolean;
  /** Another number that has been earned and spent. */
  rival?: string;
}

/** The signs of a balance, and how much each counts. A sign may hold in part, from 0 to 1. */
const WEIGHTS = {
  paidAPrice: 4,
  paidForAnUpgrade: 3,
  roseOnASale: 3,
  roseAndFell: 1,
  moved: 1,
  /** It has risen often, as a level or a count of workers has not. Leaves do too, so it counts for no goods. */
  oftenRises: 2,
  turnedNaN: 4,
  wasSold: -5,
  /** Goods are sold to the last, and money is not spent so. */
  alwaysEmptied: -5,
  /** A combo or a boost runs out by itself, time after time, and is what it first was. */
  wearsOff: -6,
  /** What only ever falls may be a countdown to the next level. */
  onlyFell: 2,
  calledMoney: 4,
  markedAsMoney: 3,
  calledGoods: -2,
  calledGoodsThoughMarkedAsMoney: -3,
  calledAStatistic: -4,
  markedAsAStatistic: -1.5,
  inASentence: -1,
  /** Its word or icon stands by the prices of two controls. */
  isTheCurrencyOfPrices: 3,
  onAControl: -4,
  inARowOrMessage: -2,
  alwaysOnShow: 3,
  large: 0.5,
};

type Signs = Partial<Record<keyof typeof WEIGHTS, number | boolean>>;

/** The sum from which a number is surely money: always on show and called so, or seen to pay a price. */
const CERTAIN = 7;
const FONT_PX = { usual: 14, large: 28 };
const MANY_RISES = 12;
const PRICES_OF_A_CURRENCY = 2;
/** Payments are believed in full where they explain this share of the falls. */
const EXPLAINED_SHARE = 0.5;
/** Fewer falls to nothing may be chance. */
const HABIT = 3;
const WORDS_IN_A_SENTENCE = 5;
/** A smaller payment may be for a seed. */
const CHEAPEST_UPGRADE = 5;

/** For each word or icon that stands by a price, the controls that use it. */
const currencies = new Map<string, Set<string>>();
const wordSigns = new Map<string, Signs>();
const falls = new WeakMap<Series, Map<Press, { kind: Fall; untilMs: number }>>();

export function notePrices(controls: Control[]): void {
  for (const control of controls) {
    const { units, says } = offerOf(control);
    if (says === 'sell' || (isPlot(control) && says !== 'upgrade')) continue;
    for (const unit of units) currencies.set(unit, (currencies.get(unit) ?? new Set<string>()).add(control.key));
  }
}

export function guessBalance(selector?: string): Guess | undefined {
  if (selector) {
    const series = allSeries.find(({ reading }) => isSelected(reading, selector));
    return series && { series, weight: CERTAIN, certain: true };
  }
  const all = allSeries
    // The words after a bare number may only seem to be its unit.
    .filter(({ reading }) => reading.amount || (reading.caption === '' && signsInWords(reading).markedAsMoney))
    .map((series) => ({ series, signs: signsOf(series) }));
  // A number that never moves is no balance while another is earned and spent, unless the prices are in it.
  const isPlayed = all.some(
    ({ signs }) => signs.roseAndFell && !signs.wasSold && !signs.onAControl && !signs.inARowOrMessage,
  );
  const [best] = all
    .filter(({ signs }) => !isPlayed || signs.moved || signs.isTheCurrencyOfPrices === 1)
    .map(({ series, signs }) => ({ series, sum: sumOf(signs) }))
    .sort((a, b) => b.sum - a.sum);
  const rivalOf = (chosen: Series): string | undefined =>
    all.find(
      ({ series, signs }) =>
        series !== chosen &&
        signs.oftenRises === 1 &&
        hasFallen(series) &&
        !signs.wasSold &&
        !signs.calledGoods &&
        !signs.alwaysEmptied &&
        !signs.onAControl,
    )?.series.name;
  return (
    best && {
      series: best.series,
      weight: Math.round(best.sum),
      certain: best.sum >= CERTAIN,
      rival: rivalOf(best.series),
    }
  );
}

export function isSelected({ element }: Reading, selector: string): boolean {
  return everyMatch(selector).some((match) => isWithin(element, match));
}

function sumOf(signs: Signs): number {
  let sum = 0;
  for (const sign in signs) sum += WEIGHTS[sign as keyof Signs] * Number(signs[sign as keyof Signs] ?? 0);
  return sum;
}

function signsOf(series: Series): Signs {
  const { reading, first, moves, shownMs, message } = series;
  const effects = signsInEffects(series);
  const lapses = moves.filter(({ from, to, turn, prompt }) => to === first && from > to && !(turn && prompt));
  const priced = reading.within ? [] : unitsIn(reading.caption).map((unit) => currencies.get(unit)?.size ?? 0);
  return {
    ...signsInWords(reading),
    ...effects,
    moved: moves.length > 0,
    oftenRises:
      !signsInWords(reading).calledGoods && Math.min(1, moves.filter(({ from, to }) => to > from).length / MANY_RISES),
    wearsOff: first > 0 && lapses.length >= HABIT && 1 - Number(effects.paidAPrice ?? 0),
    turnedNaN: !reading.within && moves.some(({ to }) => Number.isNaN(to)),
    isTheCurrencyOfPrices: Math.min(1, Math.max(0, ...priced) / PRICES_OF_A_CURRENCY),
    onAControl: reading.within === 'control' && !(effects.paidAPrice && effects.roseAndFell),
    inARowOrMessage: reading.within === 'row' || (message && reading.within !== 'control'),
    alwaysOnShow: Math.min(1, (shownMs + 1) / (now() + 1)),
    large: Math.min(1, Math.max(0, reading.fontSize - FONT_PX.usual) / (FONT_PX.large - FONT_PX.usual)),
  };
}

function signsInWords({ caption, names }: Reading): Signs {
  const known = wordSigns.get(`${caption}|${names}`);
  if (known) return known;
  const marks = names.replace(/([a-z])([A-Z])/g, '$1 $2');
  const calledMoney = MONEY.test(caption);
  const markedAsMoney = !calledMoney && MONEY.test(marks);
  const signs: Signs = {
    calledMoney,
    markedAsMoney,
    calledGoods: !calledMoney && !markedAsMoney && GOODS.test(`${caption} ${marks}`),
    calledGoodsThoughMarkedAsMoney: markedAsMoney && GOODS.test(caption),
    calledAStatistic: STATISTIC.test(caption),
    markedAsAStatistic: !STATISTIC.test(caption) && STATISTIC.test(marks),
    inASentence: unitsIn(caption).length >= WORDS_IN_A_SENTENCE,
  };
  wordSigns.set(`${caption}|${names}`, signs);
  return signs;
}

function signsInEffects(series: Series): Signs {
  const signs: Signs = {};
  const kinds = pressesOn(series).flatMap((press) => {
    const change = press.changes.get(series) ?? 0;
    if (change > 0)
      signs.roseOnASale ||= press.offer.says === 'sell' && gainsOf(press, series).every((gain) => gain <= change);
    return change < 0 ? knownFall(press, series) : [];
  });
  const count = (...wanted: Fall[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
  // A countdown falls all the time, and so now and then by some price.
  const unexplained =
    count('other', 'emptied') + series.moves.filter(({ from, to, turn }) => to < from && !turn).length;
  const belief = (paid: number): number =>
    paid && Math.min(1, (paid + count('sown')) / (paid + count('sown') + unexplained) / EXPLAINED_SHARE);
  const paidAPrice = belief(count('price', 'upgrade'));
  if (!hasRisen(series)) return { onlyFell: paidAPrice, wasSold: count('sale') > 0 };
  return {
    ...signs,
    paidAPrice,
    paidForAnUpgrade: belief(count('upgrade') && count('price', 'upgrade')),
    wasSold: count('sale') > 0,
    roseAndFell: count('price', 'upgrade', 'sown', 'spent') > 0,
    alwaysEmptied: kinds.length >= HABIT && count('emptied') === kinds.length,
  };
}

/** `sown` and `spent` came at once with no price to match, on a plot and elsewhere. */
type Fall = 'sale' | 'upgrade' | 'price' | 'sown' | 'spent' | 'emptied' | 'other';

/** Later play can change what a fall is taken for, but ever more rarely, so it is judged again each time its age doubles. */
function knownFall(press: Press, series: Series): Fall {
  const known = falls.get(series)?.get(press);
  if (known && now() < known.untilMs) return known.kind;
  const kind = kindOfFall(press, series);
  const untilMs = 2 * now() - press.atMs - SLOWEST_DISPLAY_MS;
  falls.set(series, (falls.get(series) ?? new Map()).set(press, { kind, untilMs }));
  return kind;
}

function kindOfFall(press: Press, series: Series): Fall {
  const { offer, control } = press;
  const { step } = series.reading;
  const paid = -(press.changes.get(series) ?? 0);
  const { to, prompt } = series.moves.findLast(({ turn }) => turn === press) ?? {};
  const gains = gainsOf(press, series).length;
  if (isSale(press, series)) return 'sale';
  if (!isPlot(control) && raisedItsPrice(press, paid, step)) return 'upgrade';
  const isPrice = isPriceOf(offer, paid, step) && (offer.tagged || paid > 1);
  if (to === 0 && !(offer.tagged && isPrice) && offer.says !== 'upgrade' && (gains > 0 || !gotDearer(press)))
    return 'emptied';
  if (!isPlot(control) && gotDearer(press) && (prompt || isPrice)) return 'upgrade';
  if (isPrice) return offer.says === 'upgrade' || paid >= CHEAPEST_UPGRADE ? 'upgrade' : 'price';
  if (!prompt || (gains > 0 && offer.says !== 'upgrade')) return 'other';
  return isPlot(control) ? 'sown' : 'spent';
}
