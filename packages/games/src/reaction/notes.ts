export interface ReactionOrders {
  /** The delay of each round's press, after the signal. */
  delaysMs: number[];
  /** Which of the page's own changes in a round is the signal, from 0. Without it, green and words decide. */
  nth?: number;
  /** `scout`: one round, to find the signal. `more`: further rounds for a game that gave too few in one load. */
  purpose?: 'scout' | 'more';
}

export interface Round {
  /** What started it: a control's label, a key, or nothing where the game started by itself. */
  startedBy?: string;
  /** Until the signal: from the start, and from the page's last change before it. */
  pauseMs: number;
  quietMs: number;
  /** The colour that came with the signal, or else its words. */
  signal: string;
  green: boolean;
  /** How long after the signal the player pressed. */
  delayMs: number;
  /** The numbers that the press brought up, and the line that held the nearest. */
  shown: number[];
  line?: string;
}

/** The play of one load. */
export interface Load extends Pick<ReactionOrders, 'nth' | 'purpose'> {
  /** The most changes that the page made by itself while the player waited for a signal. */
  changes: number;
  /** The labels of the controls that were pressed in vain to start the round after the last. */
  tried: string[];
  /** The page starts its next round by reloading itself. */
  reloads: boolean;
}

export interface ReactionNotes {
  load: Load;
  round: Round;
}
