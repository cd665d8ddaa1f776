// After a game over: begins a new game in whatever way the page offers, and sees whether it is one.
import { note, observe } from '@benchpipe/page/log/log';
import { isShowing } from '@benchpipe/page/log/series';
import { now, wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { placeOf } from '../geometry.ts';
import type { ArcadeNotes, Controls, Input, LastGame } from '../notes.ts';
import { AGAIN, BEGINS } from '../words.ts';
import { Game } from './game.ts';
import { distinct, likelyOffers, type Offer, otherOffers } from './offers.ts';
import { open, takeAndFollow } from './opening.ts';
import { directionsOf } from './tactics/blind.ts';

type Restart = ArcadeNotes['restart'];

/** Games ignore the keys for a moment, so that the last flap does not begin the next game. */
const MOURNING_MS = 1600;
const FADING_MS = 900;
const TRIAL = { longestMs: 5500, shortestMs: 450, stepMs: 110 };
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

async function tryNewGame(
  controls: Controls,
  { start = 0, score: was }: LastGame,
  old?: Game,
): Promise<Omit<Restart, 'tried'>> {
  takeDialogs();
  const game = new Game(controls, { isQuiet: true });
  const [left, right, up, down] = directionsOf(controls);
  const inputs = [
    ...controls.opening.lead.filter((input) => !input.startsWith('wait')),
    up,
    left,
    ...(controls.pad || controls.moves.byPointer ? controls.serves : controls.actions),
    down,
    right,
  ].flatMap((input) => input ?? []);
  const places = new Set<string>();
  let stirs = 0;
  let least: number | undefined;
  const isBack = (): boolean => was === undefined || least === undefined || least <= start || least < was / 2;
  const plays = (): boolean =>
    (game.avatar && !controls.isStill && places.size > 2) ||
    (stirs > 2 && (controls.isStill || !game.avatar)) ||
    game.hasScored;
  for (let turn = 0; !game.over && !game.wantsReload && now() - game.beganAtMs < TRIAL.longestMs; turn++) {
    const score = old?.score && isShowing(old.score) ? old.score : game.score;
    if (score && isShowing(score)) least = Math.min(least ?? score.value, score.value);
    if (game.avatar) places.add(placeOf(game.avatar));
    if (plays() && isBack() && now() - game.beganAtMs >= TRIAL.shortestMs) break;
    const before = game.stirredAtMs;
    await game.give(inputs[turn % inputs.length] ?? 'rest', TRIAL.stepMs);
    if (!game.over) await game.pass(TRIAL.stepMs);
    stirs += Number(game.stirredAtMs > before);
  }
  observe();
  const hasEnded = game.over !== undefined;
  const fault =
    hasEnded && now() - game.beganAtMs < TRIAL.shortestMs
      ? 'over'
      : !hasEnded && !plays()
        ? 'frozen'
        : isBack()
          ? undefined
          : 'score';
  return { fault, was, is: least };
}
