import { now } from '@benchpipe/page/world/clock';
import { BEGINS, GOES_ON } from '../words.ts';
import type { Game } from './game.ts';
import { likelyOffers } from './offers.ts';
import { directionsOf } from './tactics/blind.ts';

/** A game in which nothing has moved for this long has come to a stop. */
export const STUCK_MS = 3000;
const MOST_REVIVALS = 12;

/** Gives what is to be called before each move. It gets a game going that has come to a stop, and says whether it goes. */
export function reviver(game: Game): () => Promise<boolean> {
  let revivals = 0;
  let isStuck = false;
  return async () => {
    if (isStuck || now() - game.stirredAtMs < STUCK_MS) return !isStuck;
    const stuckAtMs = game.stirredAtMs;
    const words = game.isPaused ? undefined : game.newWords();
    if (words && !GOES_ON.test(words) && !BEGINS.test(words)) game.end({ says: words, isGuess: true });
    const { serves, opening } = game.controls;
    for (const input of [...directionsOf(game.controls), ...serves, ...opening.lead])
      if (game.stirredAtMs === stuckAtMs && !game.over) await game.give(input, 150).then(() => game.pass(300));
    for (const offer of words ? [...likelyOffers(GOES_ON), ...likelyOffers(BEGINS)] : [])
      if (game.stirredAtMs === stuckAtMs && !game.over) await offer.take().then(() => game.pass(300));
    isStuck = game.stirredAtMs === stuckAtMs || ++revivals > MOST_REVIVALS;
    return !isStuck && !game.over;
  };
}
