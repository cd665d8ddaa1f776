// Which number is the balance. Above all it is the one that falls by the price when something is bought.
import { isWithin, roots } from '../sight/changes.ts';
import type { Control, Reading } from '../sight/view.ts';
import { GOODS, MONEY, STATISTIC } from '../words.ts';
import { now } from '../world/clock.ts';
import type { Ledger } from './ledger.ts';
import { isPriceOf, offerOf, unitsIn } from './offers.ts';
import { isInside, isSale, type Series } from './series.ts';

export interface Guess {
  series: Series;
  certain: boolean;
}

/** The credit from which a number is surely money: named as such, or seen to pay a price. */
const CERTAIN = 5;

export class BalanceFinder {
  readonly #ledger: Ledger;
  readonly #selector: string | undefined;
  /** For each word or icon that stands by a price, the controls that use it. */
  readonly #units = new Map<string, Set<string>>();
  readonly #wordCredit = new Map<string, number>();
  #chosen: Series | undefined;

  constructor(ledger: Ledger, selector?: string) {
    this.#ledger = ledger;
    this.#selector = selector;
  }

  notePrices(controls: Control[]): void {
    for (const control of controls) {
      const { units, says } = offerOf(control);
      if (says === 'sell' || (this.#ledger.inGrid(control) && says !== 'upgrade')) continue;
      for (const unit of units) this.#units.set(unit, (this.#units.get(unit) ?? new Set<string>()).add(control.key));
    }
  }

  guess(): Guess | undefined {
    const { series } = this.#ledger;
    if (this.#selector) {
      this.#chosen ??= series.find(({ reading }) => isSelected(reading, this.#selector ?? ''));
      return this.#chosen && { series: this.#chosen, certain: true };
    }
    let best: { series: Series; credit: number } | undefined;
    for (const one of series) {
      if (!one.reading.amount) continue;
      const credit = this.#creditOf(one);
      if (!best || credit > best.credit) best = { series: one, credit };
    }
    return best && { series: best.series, certain: best.credit >= CERTAIN };
  }

  #creditOf(series: Series): number {
    const { reading, moves, shownMs } = series;
    const pricedIn = Math.max(0, ...unitsIn(reading.caption).map((unit) => this.#units.get(unit)?.size ?? 0));
    const prominence = Math.min(1, Math.max(0, reading.fontSize - 14) / 14);
    const steadiness = Math.min(1, (shownMs + 1) / (now() + 1));
    const effects = creditOfEffects(series);
    const paying = effects >= CERTAIN;
    const place = reading.within === 'control' && !paying ? -4 : reading.within === 'row' || series.message ? -2 : 0;
    const priced = reading.within ? 0 : Math.min(3, 1.5 * pricedIn);
    return (
      this.#creditOfWords(reading) +
      effects +
      priced +
      place +
      prominence / 2 +
      3 * steadiness -
      2 +
      (moves.length > 0 ? 1 : 0)
    );
  }

  #creditOfWords({ caption, names }: Reading): number {
    const key = `${caption}|${names}`;
    let credit = this.#wordCredit.get(key);
    if (credit === undefined) {
      credit = creditOfWords(caption, names.replace(/([a-z])([A-Z])/g, '$1 $2'));
      this.#wordCredit.set(key, credit);
    }
    return credit;
  }
}

export function isSelector(text: string): boolean {
  try {
    document.querySelector(text);
    return true;
  } catch {
    return false;
  }
}

export function isSelected({ element }: Reading, selector: string): boolean {
  const selected = roots().flatMap((root) => [...root.querySelectorAll(selector)]);
  return selected.some((match) => isWithin(element, match));
}

function creditOfWords(caption: string, names: string): number {
  const money = MONEY.test(caption) ? 4 : MONEY.test(names) ? 3 : 0;
  const goods =
    money > 0 ? (GOODS.test(caption) && !MONEY.test(caption) ? -3 : 0) : GOODS.test(`${caption} ${names}`) ? -2 : 0;
  const statistic = STATISTIC.test(caption) ? -4 : STATISTIC.test(names) ? -1.5 : 0;
  const sentence = unitsIn(caption).length > 4 ? -1 : 0;
  return money + goods + statistic + sentence;
}

function creditOfEffects(series: Series): number {
  const seen = { paid: 0, paidForUpgrade: false, fell: false, soldFor: false, sold: false, rose: false };
  let counted: unknown;
  for (const { act, from, to } of series.moves) {
    seen.rose ||= to > from;
    const change = act?.changes.get(series);
    if (!act || change === undefined || act === counted) continue;
    counted = act;
    const others = [...act.changes].filter(
      ([other]) => other !== series && !other.reading.within && other.reading.amount,
    );
    const tradedAway = to === 0 && others.some(([, by]) => by > 0) && act.offer.says !== 'upgrade';
    if (change > 0) seen.soldFor ||= act.offer.says === 'sell' && !others.some(([, by]) => by > change);
    else if (isSale(act, series)) seen.sold = true;
    else if (
      !tradedAway &&
      !act.inGrid &&
      [...act.changes].some(([other, by]) => by > 0 && isInside(other, act.control))
    ) {
      // The control's own price or level went up.
      seen.paid++;
      seen.paidForUpgrade = true;
    } else if (isPriceOf(act.offer, -change, series.reading.step) && !tradedAway && (act.offer.tagged || change < -1)) {
      seen.paid++;
      seen.paidForUpgrade ||= act.offer.says === 'upgrade' || -change >= 5;
    } else seen.fell ||= !tradedAway;
  }
  const paying = (seen.paid > 0 ? 4 : 0) + (seen.paidForUpgrade ? 3 : 0) + (seen.fell && seen.rose ? 1 : 0);
  // What only ever falls may be a countdown to the next level.
  if (!seen.rose) return Math.min(2, paying) - (seen.sold ? 5 : 0);
  return paying + (seen.soldFor ? 3 : 0) - (seen.sold ? 5 : 0);
}
