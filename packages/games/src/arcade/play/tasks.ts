import { note } from '@benchpipe/page/log/log';
import { redo, replay } from '@benchpipe/page/log/replay';
import { setPainting } from '@benchpipe/page/sight/canvas';
import { now, wait } from '@benchpipe/page/world/clock';
import type { Step } from '@benchpipe/records';
import type { SharedNotes } from '../../core/notes.ts';
import { noteUnreadFrames } from '../../core/play/frames.ts';
import type { ArcadeNotes, PlayOrders, TacticName } from '../notes.ts';
import { Game } from './game.ts';
import { open } from './opening.ts';
import { restart } from './restart.ts';
import { reviver, STUCK_MS } from './revive.ts';
import { rewardWatcher } from './rewards.ts';
import { outrunnerOf } from './score.ts';
import { aim } from './tactics/aim.ts';
import { wander } from './tactics/blind.ts';
import { chase } from './tactics/chase.ts';
import { follow } from './tactics/follow.ts';
import { hover, jump } from './tactics/hop.ts';
import { waysToLose } from './tactics/losing.ts';
import { pack } from './tactics/pack.ts';
import type { Tactic } from './tactics/tactic.ts';

export { probeArcade } from './probe.ts';
export { restartAfterReload } from './restart.ts';

const TACTICS: Record<TacticName, Tactic> = { aim, chase, follow, hover, jump, pack, wander };
/** It plays well for this long, and for longer while it has no point. */
const PLAY_MS = { scoring: 12_000, longest: 20_000 };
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
