// Whether what has followed a game over is a new game: it goes on, it moves, and its score is back at the start.
import { isShowing } from '@benchpipe/page/log/series';
import { now } from '@benchpipe/page/world/clock';
import { placeOf } from '../geometry.ts';
import type { ArcadeNotes, Controls, Input, LastGame } from '../notes.ts';
import { Game } from './game.ts';
import { directionsOf } from './tactics/blind.ts';

/** It is left alone at first, so that an end in that time is none of our doing. A serve may be a pause key, so it comes late. */
const TRIAL = { aloneMs: 330, serveAfterMs: 2500, longestMs: 7000, stepMs: 110 };
/** In this many looks something must have changed. */
const FEWEST_CHANGES = 3;

export async function tryNewGame(
  controls: Controls,
  { start = 0, score: was }: LastGame,
  old?: Game,
): Promise<Pick<ArcadeNotes['restart'], 'fault' | 'was' | 'is'>> {
  const game = new Game(controls, { isQuiet: true });
  const age = (): number => now() - game.beganAtMs;
  const places = new Set<string>();
  let stirs = 0;
  let least: number | undefined;
  const isBack = (): boolean => was === undefined || least === undefined || least <= start || least < was / 2;
  // The next falling piece has another colour, and on a board every piece is like the next.
  const isAvatarSure = !controls.isStill && (controls.keepsHeading || controls.avatar?.cells === 1);
  const plays = (): boolean => game.hasScored || (game.avatar && isAvatarSure ? places.size : stirs) >= FEWEST_CHANGES;

  for (let turn = 0; !game.over && !game.wantsReload && age() < TRIAL.longestMs; turn++) {
    const score = old?.score && isShowing(old.score) ? old.score : game.score;
    if (score && isShowing(score)) least = Math.min(least ?? score.value, score.value);
    if (game.avatar) places.add(placeOf(game.avatar));
    if (plays() && isBack() && age() >= TRIAL.aloneMs) break;
    const before = game.stirredAtMs;
    const inputs = age() < TRIAL.aloneMs ? [] : inputsOf(controls, age() > TRIAL.serveAfterMs);
    if (inputs.length > 0) await game.give(inputs[turn % inputs.length] as Input, TRIAL.stepMs);
    if (!game.over) await game.pass(TRIAL.stepMs);
    stirs += Number(game.stirredAtMs > before);
  }
  if (game.over && age() <= TRIAL.aloneMs) return { fault: 'over', was, is: least };
  return { fault: !game.over && !plays() ? 'frozen' : isBack() ? undefined : 'score', was, is: least };
}

function inputsOf(controls: Controls, withServes: boolean): Input[] {
  const [left, right, up, down] = directionsOf(controls);
  const lead = controls.opening.lead.filter((input) => !input.startsWith('wait'));
  return [...lead, up, left, ...controls[withServes ? 'serves' : 'actions'], down, right].flatMap(
    (input) => input ?? [],
  );
}
