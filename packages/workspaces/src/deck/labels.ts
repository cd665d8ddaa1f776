import type { Card } from './sighting.ts';

/** Reads a card's label: nothing, for a card without one. */
export type LabelReader = (card: Card) => string | undefined;

/**
 * Finds where these cards keep their label. A field that holds the labels as they are comes first, then one that has
 * them inside (`A1`, `card-a`), then other text that repeats, and last a number that repeats, as an enum gives.
 */
export function findLabels(deck: Card[], labels: string[]): { read: LabelReader; numbered: boolean } | undefined {
  const fields = [...new Set(deck.flatMap(Object.keys))].sort((a, b) => rank(b) - rank(a));
  const known = (word: string): string | undefined =>
    labels.find((label) => label.toLowerCase() === word.toLowerCase());
  const whole =
    (field: string): LabelReader =>
    (card) => {
      return card[field] === undefined ? undefined : (known(String(card[field])) ?? String(card[field]));
    };
  const inside =
    (field: string): LabelReader =>
    (card) => {
      return String(card[field])
        .split(/\P{L}+/u)
        .map(known)
        .find(Boolean);
    };
  const isLabelled = (read: LabelReader): boolean =>
    deck.filter((card) => known(read(card) ?? '')).length * 2 >= deck.length;
  const repeats = (read: LabelReader): boolean => {
    const distinct = new Set(deck.map(read)).size;
    return distinct > 1 && distinct < deck.length;
  };
  const isText = (field: string): boolean => deck.some((card) => typeof card[field] === 'string');
  const pairsUp = (read: LabelReader): boolean => new Set(deck.map(read)).size * 2 === deck.length;

  const text = fields.filter(isText);
  const direct = [...text.map(whole), ...text.map(inside)].find(isLabelled) ?? text.map(whole).find(repeats);
  if (direct) return { read: direct, numbered: false };
  const numbers = fields.filter((field) => !isText(field)).map(whole);
  const numbered = numbers.find(pairsUp) ?? numbers.find(repeats);
  return numbered && { read: numbered, numbered: true };
}

function rank(field: string): number {
  return /label/i.test(field) ? 2 : Number(/letter|symbol|value|face/i.test(field));
}
