import { note } from '@benchpipe/page/log/log';
import { redo, replay } from '@benchpipe/page/log/replay';
import { setPainting } from '@benchpipe/page/sight/canvas';
import { now, wait } from '@benchpipe/page/world/clock';
import type { Step } from '@benchpipe/records';
import type { SharedNotes } from '../../core/notes.ts';
import { noteUnreadFrames } from '../../core/play/frames.ts';
import type { ArcadeNotes, Controls, PlayOrders, TacticName } from '../notes.ts';
import { BEGINS, GOES_ON } from '../words.ts';
import { Game } from './game.ts';
import { likelyOffers } from './offers.ts';
import { open } from './opening.ts';
import { restart } from './restart.ts';
import { rewardWatcher } from './rewards.ts';
import { outrunnerOf } from './score.ts';
import { directionsOf, repeating, wander } from './tactics/blind.ts';
import { chase, circle } from './tactics/chase.ts';
import { follow, ram } from './tactics/follow.ts';
import { hover, jump } from './tactics/hop.ts';
import { pack } from './tactics/pack.ts';
import type { Tactic } from './tactics/tactic.ts';

export { probeArcade } from './probe.ts';
export { restartAfterReload } from './restart.ts';

const TACTICS: Record<TacticName, Tactic> = { chase, follow, hover, jump, pack, wander };
/** It plays well for this long, and for longer while it has no point. */
const PLAY_MS = { scoring: 12_000, longest: 20_000 };
/** Nothing has moved for this long, whatever was pressed. */
const STUCK_MS = 3000;
const MOST_REVIVALS = 12;
const PICTURE_MS = 70;

/** Plays as well as it can; then, if it has scored, as badly; then begins a new game. */
export async function playArcade({ controls, tactic, variant, from = [] }: PlayOrders): ReturnType<typeof restart> {
  setPainting(false);
  const { choices, ...opened } = await open(controls.opening);
  note({ opened } satisfies Partial<ArcadeNotes>);
  const game = new Game(controls, { afterLook: rewardWatcher() });
  for (const step of from.filter(({ ms, action }) => ms >= game.beganAtMs && action !== 'wait')) {
    await wait(step.ms - now());
    await redo(step);
    game.look();
  }
  const revive = reviver(game);
  const playFor = async (way: Tactic, isDone: (ms: number) => boolean): Promise<void> => {
    const [move, began] = [way(game, variant), now()];
    while (!game.over && !game.wantsReload && !isDone(now() - began) && (await revive())) await move();
  };
  if (tactic) await playFor(TACTICS[tactic], (ms) => ms >= PLAY_MS[game.hasScored ? 'scoring' : 'longest']);
  const triedToLose = !tactic || game.hasScored;
  for (const [way, ms] of triedToLose ? waysToLose(controls) : []) await playFor(way, (spent) => spent >= ms);

  noteHowItEnded(game, triedToLose);
  return game.over ? restart(game) : undefined;
}

/** Brings the page to a moment of an earlier play, painted. */
export async function showArcade(steps: Step[]): Promise<void> {
  setPainting(false);
  await replay({ steps });
  setPainting(true);
  for (let frames = 0; frames < PICTURE_MS / 17; frames++) await wait(17);
}

function waysToLose(controls: Controls): [Tactic, number][] {
  const { actions, pad, isStill, keepsHeading, avatar, shots } = controls;
  const [side = 'rest', otherSide = 'rest'] = directionsOf(controls);
  const idle = repeating('rest', { nudges: pad !== undefined || controls.moves.byPointer });
  const drop = repeating(actions[0] ?? pad?.[3] ?? 'rest', { holdMs: 50 });
  if (keepsHeading)
    return [
      [circle, 3000],
      [repeating('rest'), 8000],
      [chase, 40_000],
      [circle, 3000],
      [wander, 30_000],
    ];
  if (isStill && pad)
    return [
      [drop, actions.length > 0 ? 4000 : 0],
      [wander, 150_000],
    ];
  const isFalling =
    avatar !== undefined &&
    Math.abs(avatar.box.right - avatar.box.left - (avatar.box.bottom - avatar.box.top)) < 2 &&
    shots.length === 0 &&
    pad !== undefined;
  return [
    [drop, isFalling ? 25_000 : 0],
    [ram, shots.length > 0 ? 40_000 : 0],
    [repeating(side, { nudges: side !== 'rest' }), 25_000],
    [idle, 60_000],
    [repeating(otherSide, { nudges: true }), 25_000],
    [wander, 30_000],
    [ram, pad ? 40_000 : 0],
    [repeating('rest', { nudges: true }), 90_000],
  ];
}

/** Gives what is to be called before each move. It gets a game going that has come to a stop, and says whether it goes. */
function reviver(game: Game): () => Promise<boolean> {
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

function noteHowItEnded(game: Game, triedToLose: boolean): void {
  const { score, start = 0, best, controls } = game;
  const outrunner = score && !game.hasScored && outrunnerOf(score, start);
  const isStuck = now() - game.stirredAtMs >= STUCK_MS;
  const rises = score?.moves.length ?? 0;
  noteUnreadFrames();
  note({
    score: score && { name: score.name, start, best: Math.max(start, best) },
    outrun: outrunner ? { name: outrunner.name, to: outrunner.value } : undefined,
    // Something short that passes through the walls has nothing to run into.
    lasted: game.over ? undefined : { triedToLose, isStuck, mayBeSafe: controls.keepsHeading && !isStuck && rises < 4 },
    search: { controls: 0, gestures: [], untried: [], thorough: true },
  } satisfies Partial<ArcadeNotes & SharedNotes>);
}
