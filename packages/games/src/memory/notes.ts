/** The numbers on show outside the cards, by where they sit. */
export type Numbers = Record<string, number>;

/** How the player found the game. */
export interface Opening {
  /** 0 where no board was found. */
  cards: number;
  /** The cards that showed a face when play could begin. */
  faceUp: number;
  /** All faces were shown for a while first. */
  preview: boolean;
  /** The labels of the controls that were pressed to get there. */
  pressed: string[];
  /** A press on a card turned it. */
  playable: boolean;
  /** The text of whatever lay over the cards. */
  cover?: string;
  /** The text on show outside the cards. */
  lines: string[];
  numbers: Numbers;
}

/** Two cards turned, and what came of it. */
export interface Move {
  cards: [number, number];
  faces: [string, string];
  /** They looked the same. */
  alike: boolean;
  /** `cleared`: taken off the board or blanked. `split`: only one turned back. */
  outcome: 'stayed' | 'cleared' | 'back' | 'back-on-press' | 'split';
  /** From the second press until the pair turned back. */
  backMs?: number;
  /** From the second press until its face showed. */
  turnMs: number;
  /** A pair that had stayed up was later found face down. */
  undone?: boolean;
  numbers: Numbers;
  /** Lines and dialogs that the opening did not show. */
  news: string[];
}

export interface Restart {
  /** The label of the control; absent where the game dealt again by itself. */
  label?: string;
  /** The page reloads itself, so `opening` and `reshuffled` come from the next load. */
  reloads?: boolean;
  opening?: Opening;
  /** The numbers after the first move of the new game. */
  numbers?: Numbers;
  reshuffled?: boolean;
}

/** One deal, played to its end. Its moves are noted each at its own step. */
export interface Deal {
  opening: Opening;
  /** The cards that were never paired. */
  left: number;
  /** Play ended because a card would not turn. */
  stuck?: { cover?: string; news: string[] };
  /** A picture came with the last pair. */
  fanfare?: boolean;
  /** The words beside each number. */
  captions: Record<string, string>;
  /** Every turned card looked the same, though they hold different text. */
  facesHidden?: boolean;
  /** The page's source has words for a win. */
  meansToAnnounce?: boolean;
  /** Absent where the engine cannot tell. */
  backdrop?: { colour: string; brightness: number };
  /** What moved as the first card turned; null for nothing, and absent where the engine cannot tell. */
  animation?: string | null;
  globals: string[];
}

/** A second press on the one card that is up. */
export interface SameCard {
  /** How long after it the card turned down, if it did. */
  downMs?: number;
  /** Though it turned down, the next card was taken for its partner. */
  stillChosen?: boolean;
  before: Numbers;
  after: Numbers;
  /** The move that another card then completed. */
  move?: Move;
  /** The face of the first card. */
  face: string;
}

/** A press on a third card while a wrong pair is showing. */
export interface ThirdCard {
  /** `instead`: it turned, and the pair turned back at once to make room. */
  turned: 'no' | 'too' | 'instead';
}

export interface MemoryNotes {
  deal: Deal;
  move: Move;
  restart: Restart;
  /** How a fresh load was dealt, beside the deal that was played. */
  reloaded: Restart;
  sameCard: SameCard;
  thirdCard: ThirdCard;
  fromDisk: Opening;
  /** What is on show that a plain memory game has no need of. */
  extras: { list: string[] };
}
