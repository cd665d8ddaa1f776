// For a paddle, a basket or a ship: keep in line with the nearest thing that moves, and fire.
import { act } from '@benchpipe/page/log/log';
import { areaOf, heightOf, holds, widthOf } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import { now } from '@benchpipe/page/world/clock';
import { byKind, middleOf, nearest, overlap, without } from '../../geometry.ts';
import type { Input } from '../../notes.ts';
import { inWindow } from '../field.ts';
import type { Game } from '../game.ts';
import type { Tactic } from './tactic.ts';

const MOVE_MS = 100;
const FIRE_EVERY_MS = { shots: 300, other: 1200 };
const SMALLEST_PX = 6;

export const follow: Tactic = (game, variant) => pursue(game, variant, true);

/** The same without a shot, which gets a ship hit. */
export const ram: Tactic = (game, variant) => pursue(game, variant, false);

function pursue(game: Game, variant: number, fires: boolean): () => Promise<void> {
  const { pad, moves, shots } = game.controls;
  const actions = game.controls[shots.length > 0 ? 'actions' : 'serves'];
  const axis = moves.sideways ? 'x' : 'y';
  let firedAtMs = Number.NEGATIVE_INFINITY;
  let turns = 0;
  return async () => {
    if (
      actions.length > 0 &&
      (fires || shots.length === 0) &&
      now() - firedAtMs > FIRE_EVERY_MS[shots.length > 0 ? 'shots' : 'other']
    ) {
      firedAtMs = now();
      return game.give(actions[turns++ % actions.length] as Input, MOVE_MS);
    }
    const { avatar } = game;
    const target = avatar && nearest(movers(game), avatar);
    if (!avatar || !target) return game.pass(MOVE_MS);
    const size = axis === 'x' ? widthOf(avatar) : heightOf(avatar);
    // A ball that is met off the middle goes somewhere new.
    const aside = shots.length > 0 ? 0 : size * (([0.2, -0.3, 0.38, -0.1] as const)[variant % 4] ?? 0);
    const goal = middleOf(target)[axis] + aside;
    const gap = goal - middleOf(avatar)[axis];
    if (Math.abs(gap) < size / 5) return game.pass(MOVE_MS / 2);
    if (moves.byPointer) {
      await act({ action: 'hover', point: inWindow({ ...middleOf(avatar), [axis]: goal }), holdMs: MOVE_MS / 2 });
      return game.look();
    }
    const input = pad?.[(axis === 'x' ? 0 : 2) + Number(gap > 0)] ?? 'rest';
    return game.give(input, Math.abs(gap) > size / 2 ? MOVE_MS : MOVE_MS / 2);
  };
}

/** The things that have just moved, apart from the player's own. */
export function movers({ things, earlier, avatar, field, controls }: Game): Thing[] {
  const kinds = byKind(things);
  const isSized = (one: Thing): boolean =>
    Math.min(widthOf(one), heightOf(one)) >= SMALLEST_PX && areaOf(one) < areaOf(field) / 20;
  const isOurs = (one: Thing): boolean =>
    controls.shots.includes(one.kind) || one.kind === avatar?.kind || (avatar !== undefined && overlap(one, avatar));
  return without(things, earlier).filter(
    (one) =>
      !one.isFaint &&
      isSized(one) &&
      holds(field, one) &&
      !isOurs(one) &&
      (controls.shots.length > 0 || (kinds.get(one.kind)?.length ?? 0) < 10),
  );
}
