/** A card as the probe saw it: each plain value in it by its path, the empty path for a card that is one. */
export type Card = Record<string, string | number>;

export interface Shuffle {
  /** How it was called, such as `shuffle(deck, random)`. */
  call: string;
  error?: string;
  rounds: { before: Card[]; after: Card[] }[];
}

export interface Sighting {
  /** Why there is no deck. */
  error?: string;
  decks: Card[][];
  /** Why there is no shuffle. */
  shuffleError?: string;
  shuffles: Shuffle[];
}

/** Starts the line that holds the sighting, since the module may print too. */
export const MARK = 'benchpipe-sighting ';
