// What a control's text says about paying.
import { unitsIn } from '@benchpipe/page/sight/captions';
import { figuresIn } from '@benchpipe/page/sight/numbers';
import type { Control } from '@benchpipe/page/sight/view';
import { COSTS, MONEY, PLANTS, SELLS, UPGRADES } from '../words.ts';

export interface Offer {
  /** Every number in its row that could be a price. */
  amounts: number[];
  /** The likeliest of them. */
  price?: number;
  /** A currency or a word for cost stands by the price. */
  tagged: boolean;
  /** The words and icons on either side of the amounts. */
  units: string[];
  says?: 'sell' | 'seed' | 'upgrade';
}

const MOST_REMEMBERED = 5000;
/** A price may be rounded by this share of itself. */
const ROUNDING = 0.02;
/** Below this, prices that differ by one are different prices. */
const LEAST_ROUNDED = 5;
/** How many letters on each side of a number may say what it is. */
const NEAR = { before: 10, after: 8, sign: 3 };

const byControl = new WeakMap<Control, Offer>();
const remembered = new Map<string, Offer>();

export function offerOf(control: Control): Offer {
  const offer = byControl.get(control) ?? offerIn(control);
  byControl.set(control, offer);
  return offer;
}

function offerIn({ label, around }: Control): Offer {
  const key = `${label}\n${around}`;
  let offer = remembered.get(key);
  if (!offer) {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    offer = { ...pricesIn(/\d/.test(label) ? [label, around] : [around]), says: firstWord(label) ?? firstWord(around) };
    remembered.set(key, offer);
  }
  return offer;
}

/** Whether `paid` is one of the amounts, as nearly as the page's rounding allows. */
export function isPriceOf(offer: Offer, paid: number, step: number): boolean {
  return offer.amounts.some(
    (amount) =>
      Math.abs(amount - paid) <=
      Math.max(amount >= LEAST_ROUNDED ? step : step / 2, amount * ROUNDING) + Number.EPSILON * amount,
  );
}

function pricesIn(texts: string[]): Omit<Offer, 'says'> {
  const found = texts.flatMap((text, order) =>
    figuresIn(text)
      .filter(({ amount, value }) => amount && Number.isFinite(value) && value !== 0)
      .map(({ value, otherValue, start, end }) => {
        const before =
          text
            .slice(Math.max(0, start - NEAR.before), start)
            .split(/\d/)
            .at(-1) ?? '';
        const after = text.slice(end, end + NEAR.after).split(/\d/)[0] ?? '';
        const tagged =
          MONEY.test(`${before.slice(-NEAR.sign)} ${after}`) || COSTS.test(before) || /^[gc¢]\b/.test(after);
        const units = [...unitsIn(before).slice(-1), ...unitsIn(after).slice(0, 1)];
        return { value: Math.abs(otherValue ?? value), tagged, order, units };
      }),
  );
  const [best] = found.toSorted(
    (a, b) => Number(b.tagged) - Number(a.tagged) || (a.tagged ? a.order - b.order : b.value - a.value),
  );
  return {
    amounts: found.map(({ value }) => value),
    price: best?.value,
    tagged: best?.tagged ?? false,
    units: best?.units ?? [],
  };
}

function firstWord(text: string): Offer['says'] {
  const places = [
    ['sell', text.search(SELLS)],
    ['seed', text.search(PLANTS)],
    ['upgrade', text.search(UPGRADES)],
  ] as const;
  return places.filter(([, at]) => at !== -1).sort((a, b) => a[1] - b[1])[0]?.[0];
}
