export interface Card {
  id: number;
  label: string;
}

export const LABELS = ['A', 'B', 'C', 'D'];

export function createDeck(): Card[] {
  return [...LABELS, ...LABELS].map((label, id) => ({ id, label }));
}

/** Returns the items in a random order, and leaves the list that it was given alone. */
export function shuffle<T>(items: readonly T[], random: () => number = Math.random): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
