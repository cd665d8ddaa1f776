import { isCell } from '../../geometry.ts';
import type { Controls } from '../../notes.ts';
import { directionsOf, repeating, wander } from './blind.ts';
import { chase, circle } from './chase.ts';
import { ram } from './follow.ts';
import type { Tactic } from './tactic.ts';

/** Ways of playing badly, the likeliest to lose first, each with the game time that it gets. */
export function waysToLose(controls: Controls): [Tactic, number][] {
  const { actions, pad, isStill, keepsHeading, avatar, shots } = controls;
  if (keepsHeading)
    return [
      [circle, 3000],
      [repeating('rest'), 8000],
      [chase, 40_000],
      [circle, 3000],
      [wander, 30_000],
    ];
  if (pad && isStill && (!avatar || avatar.isNumbered)) return [[wander, 150_000]];

  const [side = 'rest', otherSide = 'rest'] = directionsOf(controls);
  const isOfCells = avatar !== undefined && isCell(avatar);
  return [
    [repeating(actions[0] ?? pad?.[3] ?? 'rest', { holdMs: 50 }), pad && isOfCells && shots.length === 0 ? 25_000 : 0],
    [ram, shots.length > 0 ? 40_000 : 0],
    [repeating(side, { nudges: side !== 'rest' }), 25_000],
    [repeating('rest', { nudges: side !== 'rest' }), 60_000],
    [repeating(otherSide, { nudges: true }), 25_000],
    [wander, isStill ? 90_000 : 30_000],
    [ram, pad ? 40_000 : 0],
    [repeating('rest', { nudges: true }), 90_000],
  ];
}
