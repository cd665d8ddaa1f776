// After a game over: begins a new game in whatever way the page offers, and sees whether it is one.
import { note } from '@benchpipe/page/log/log';
import { wait } from '@benchpipe/page/world/clock';
import type { ArcadeNotes, Controls, Input, LastGame } from '../notes.ts';
import { AGAIN, BEGINS } from '../words.ts';
import type { Game } from './game.ts';
import { tryNewGame } from './new-game.ts';
import { distinct, likelyOffers, type Offer, otherOffers } from './offers.ts';
import { open, takeAndFollow } from './opening.ts';

type Restart = ArcadeNotes['restart'];

/** Games ignore the keys for a moment, so that the last flap does not begin the next game. */
const MOURNING_MS = 1600;
const FADING_MS = 900;
const MOST_OFFERS = 14;
const USUAL: Input[] = ['key  ', 'key Enter', 'key r', 'press', 'key ArrowUp', 'key n'];

/** Gives what the next load needs, if the page asks for one. */
export async function restart(game: Game): Promise<(LastGame & Pick<Restart, 'how'>) | undefined> {
  const last: LastGame = { start: game.start, score: game.score?.value };
  const words = game.over?.isGuess ? game.newWords() : undefined;
  const isOver = (): boolean => game.endWords() !== undefined || (words !== undefined && game.newWords() === words);
  const tried: string[] = [];
  let result: Omit<Restart, 'tried'> = { fault: 'stays' };
  const nothing: Offer = { name: 'no input', take: async () => {} };
  // After an alert the next game may be under way already.
  if (isOver()) await wait(MOURNING_MS);
  let offer: Offer | undefined = isOver() ? undefined : nothing;
  for (let tries = 0; tries < MOST_OFFERS && !game.wantsReload; tries++) {
    const offers = distinct([...likelyOffers(AGAIN), ...likelyOffers(BEGINS), ...otherOffers(USUAL)]);
    offer ??= offers.find(({ name }) => !tried.includes(name));
    if (!offer) break;
    tried.push(offer.name);
    await takeAndFollow(offer, offer === nothing ? [] : offers);
    for (let waited = 0; waited < FADING_MS && isOver() && !game.wantsReload; waited += 100) await wait(100);
    if (!isOver() && !game.wantsReload) {
      const outcome = await tryNewGame(game.controls, last, game);
      if (result.fault !== 'score' || !outcome.fault) result = { how: offer.name, ...outcome };
      if (!outcome.fault || (outcome.fault === 'score' && offer !== nothing)) break;
    }
    offer = undefined;
  }
  if (game.wantsReload) return { ...last, how: tried.at(-1) };
  note({ restart: { ...result, tried } } satisfies Partial<ArcadeNotes>);
  return undefined;
}

/** The same, where the page has been loaded again at its own wish. */
export async function restartAfterReload({
  controls,
  last,
}: {
  controls: Controls;
  last: LastGame & Pick<Restart, 'how'>;
}): Promise<void> {
  await open(controls.opening);
  const how = `${last.how ?? 'no input'}, which reloads the page`;
  note({ restart: { how, ...(await tryNewGame(controls, last)), tried: [] } } satisfies Partial<ArcadeNotes>);
}
