// What a control's text says about paying.
import { figuresIn } from '../sight/numbers.ts';
import type { Control } from '../sight/view.ts';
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

const remembered = new Map<string, Offer>();

export function offerOf({ label, around }: Pick<Control, 'label' | 'around'>): Offer {
  const key = `${label}\n${around}`;
  let offer = remembered.get(key);
  if (!offer) {
    if (remembered.size > 5000) remembered.clear();
    offer = { ...pricesIn(/\d/.test(label) ? [label, around] : [around]), says: firstWord(label) ?? firstWord(around) };
    remembered.set(key, offer);
  }
  return offer;
}

/** Whether `paid` is one of the amounts, as nearly as the page's rounding allows. */
export function isPriceOf(offer: Offer, paid: number, step: number): boolean {
  return offer.amounts.some(
    (amount) => Math.abs(amount - paid) <= Math.max(amount >= 5 ? step : step / 2, amount * 0.02) + 1e-9,
  );
}

/** Words cut to their first letters, so that `coin` and `Coins` agree, and single icons. */
export function unitsIn(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+|[\p{Extended_Pictographic}\p{So}\p{Sc}]/gu) ?? []).map((unit) =>
    unit.slice(0, 4),
  );
}

function pricesIn(texts: string[]): Omit<Offer, 'says'> {
  const found = texts.flatMap((text, order) =>
    figuresIn(text)
      .filter(({ amount, value }) => amount && Number.isFinite(value) && value !== 0)
      .map(({ value, otherValue, start, end }) => {
        const before =
          text
            .slice(Math.max(0, start - 10), start)
            .split(/\d/)
            .at(-1) ?? '';
        const after = text.slice(end, end + 8).split(/\d/)[0] ?? '';
        const tagged = MONEY.test(`${before.slice(-3)} ${after}`) || COSTS.test(before) || /^[gc¢]\b/.test(after);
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
