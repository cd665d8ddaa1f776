import type { Game } from '../game.ts';

/** A way of playing. Each call makes one move, or waits a moment. `variant` counts the tries, and varies its guesses. */
export type Tactic = (game: Game, variant: number) => () => Promise<void>;

/** Between looks, where timing matters: two frames. */
export const GLANCE_MS = 34;
