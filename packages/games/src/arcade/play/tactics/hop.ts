// For a game with one button, which lifts the piece while things come at it from the right.
import { type Box, heightOf, widthOf } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import { now } from '@benchpipe/page/world/clock';
import { middleOf, nearest, without } from '../../geometry.ts';
import type { Input } from '../../notes.ts';
import type { Game } from '../game.ts';
import { noteReward } from '../rewards.ts';
import { GLANCE_MS, type Tactic } from './tactic.ts';

/** How far above the floor of a gap it turns, as a share of the gap. */
const CLEARANCES = [0.12, 0.2, 0.06, 0.3];
/** How long before an obstacle it jumps. */
const LEADS_MS = [170, 110, 260, 360];
const JUMP_MS = 200;
/** What it has outlived by this long is behind it. */
const CLEARED_MS = 900;

/** In the air: it sinks to just above the floor of the next gap, and rises again. */
export const hover: Tactic = (game, variant) => {
  let lastY: number | undefined;
  let wasInGap = false;
  return async () => {
    const body = bodyOf(game);
    if (!body) return game.give(liftOf(game), 8 * GLANCE_MS);
    const { y } = middleOf(body);
    const sinking = y - (lastY ?? y);
    lastY = y;
    const { top, bottom, left } = nextGap(game, body);
    if (wasInGap && left > body.right) noteReward(game, 'the piece passed through a gap', { isTelling: true });
    wasInGap = left < body.left || (wasInGap && left <= body.right);
    const floor = bottom - (bottom - top) * (CLEARANCES[variant % CLEARANCES.length] ?? 0);
    const isLow = body.bottom + Math.max(0, sinking) > floor && (sinking >= 0 || body.top > floor);
    await (isLow ? game.give(liftOf(game)) : game.pass(GLANCE_MS));
  };
};

/** On the ground: it jumps when something in its way is about to arrive. */
export const jump: Tactic = (game, variant) => {
  let lookedAtMs = now();
  let jumpedAtMs = Number.POSITIVE_INFINITY;
  return async () => {
    if (now() > jumpedAtMs + CLEARED_MS) {
      noteReward(game, 'the piece jumped over something');
      jumpedAtMs = Number.POSITIVE_INFINITY;
    }
    const body = bodyOf(game);
    const sinceMs = Math.max(1, now() - lookedAtMs);
    lookedAtMs = now();
    const isInTheWay = (one: Thing): boolean =>
      body !== undefined &&
      !one.isFaint &&
      one.left >= body.right &&
      one.top < body.bottom - 6 &&
      one.bottom > middleOf(body).y &&
      one.bottom < body.bottom + heightOf(body) / 2 &&
      Math.max(widthOf(one), heightOf(one)) < 3 * Math.max(widthOf(body), heightOf(body)) &&
      heightOf(one) > 8;
    const isDue = (one: Thing): boolean => {
      const before = nearest(
        game.earlier.filter(({ kind, left }) => kind === one.kind && left > one.left),
        one,
      );
      const speed = ((before?.left ?? one.left) - one.left) / sinceMs;
      return (
        speed > 0.08 &&
        speed < 3 &&
        (one.left - (body?.right ?? 0)) / speed < (LEADS_MS[variant % LEADS_MS.length] ?? 0)
      );
    };
    const isNear = without(game.things, game.earlier).filter(isInTheWay).some(isDue);
    if (isNear) jumpedAtMs = Math.min(jumpedAtMs, now());
    await (isNear ? game.give(liftOf(game), JUMP_MS) : game.pass(GLANCE_MS));
  };
};

function liftOf({ controls }: Game): Input {
  return controls.actions[0] ?? controls.pad?.[2] ?? 'rest';
}

/** The whole figure, wherever the part of it that is followed has got to. */
function bodyOf({ avatar, controls }: Game): Box | undefined {
  if (!avatar || !controls.avatar) return undefined;
  const { box, whole } = controls.avatar;
  const [x, y] = [middleOf(avatar).x - middleOf(box).x, middleOf(avatar).y - middleOf(box).y];
  return { left: whole.left + x, right: whole.right + x, top: whole.top + y, bottom: whole.bottom + y };
}

/** The opening in the next wall that hangs from the top of the field. With none in view, the middle of the field. */
function nextGap({ things, field }: Game, body: Box): Omit<Box, 'right'> {
  const solid = things.filter(
    (one) => !one.isFaint && one.right > body.left - 4 && widthOf(one) > 18 && widthOf(one) < widthOf(field) / 3,
  );
  const walls = solid
    .filter((one) => one.top <= field.top + 8 && heightOf(one) > 12 && !one.text)
    .sort((a, b) => a.left - b.left);
  for (const wall of walls) {
    const column = solid.filter(
      (one) => Math.abs(middleOf(one).x - middleOf(wall).x) < 4 && widthOf(one) > widthOf(wall) * 0.8,
    );
    let top = wall.bottom;
    for (const one of column.sort((a, b) => a.top - b.top)) {
      if (one.top > top + 2 * heightOf(body)) return { top, bottom: one.top, left: wall.left };
      top = Math.max(top, one.bottom);
    }
  }
  return { top: field.top + 0.35 * heightOf(field), bottom: field.top + 0.6 * heightOf(field), left: field.right };
}
