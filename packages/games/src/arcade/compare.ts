// What an input did: the difference between two plays that differ in nothing else.

import { areaOf, heightOf, widthOf } from '@benchpipe/page/sight/box';
import type { Point } from '@benchpipe/page/sight/view';
import { around, byKind, distance, middleOf, overlap, without } from './geometry.ts';
import type { Avatar, Probe, Sight } from './notes.ts';

/** Things of one kind that stand elsewhere in one play than in the other. */
interface Shift extends Point {
  kind: string;
  /** In the first play. */
  things: Sight[];
  /** How many of the kind there are in all. */
  count: number;
}

/** A kind with this many is the empty cells of a board, which seem to move against its pieces. */
const MANY_CELLS = 9;
/** A smaller shift may be a turn on the spot. */
const LEAST_SHIFT_PX = 12;
/** Where more kinds have moved, or things this far apart, it is the view that has. */
const VIEW = { kinds: 14, spreadPx: 320 };
const LARGEST_AVATAR_PX = 200 * 200;

/** From `b` to `a`. */
export function shiftsBetween(a: Sight[], b: Sight[]): Shift[] {
  const [ours, theirs, all] = [byKind(without(a, b)), byKind(without(b, a)), byKind(a)];
  const shifts = [...ours].flatMap(([kind, things]): Shift[] => {
    const others = theirs.get(kind);
    if (!others) return [];
    const [to, from] = [meanOf(things), meanOf(others)];
    return [{ kind, things, count: all.get(kind)?.length ?? 0, x: to.x - from.x, y: to.y - from.y }];
  });
  const most = Math.max(...shifts.map(({ count }) => count));
  return shifts.length > 1 && most >= MANY_CELLS ? shifts.filter(({ count }) => count < most) : shifts;
}

/** Whether all that Left and Right move, they move the other way. */
export function isMirrored(left: Probe, right: Probe): boolean {
  const shifts = shiftsBetween(left.late, right.late).filter(({ things }) => things.some(({ isFaint }) => !isFaint));
  const moved = shifts.flatMap(({ things }) => things);
  const isBoard = moved.some(({ text }) => text !== undefined && /\d/.test(text));
  if (moved.length === 0 || shifts.length > VIEW.kinds) return false;
  const box = around(moved);
  const isView = !isBoard && widthOf(box) > VIEW.spreadPx && heightOf(box) > VIEW.spreadPx / 2;
  return !isView && shifts.some(({ x }) => x >= LEAST_SHIFT_PX) && shifts.every(({ x }) => x > -1);
}

/** Of the things that an input has moved, the one that it moved furthest, is alone of its kind, and is largest. */
export function avatarIn(probe: Probe, twin: Probe): Avatar | undefined {
  const shifts = [shiftsBetween(probe.early, twin.early), shiftsBetween(probe.late, twin.late)]
    .map((all) => all.filter(({ things }) => things.every((thing) => areaOf(thing) < LARGEST_AVATAR_PX)))
    .findLast((all) => all.length > 0);
  if (!shifts) return undefined;
  const solid = shifts.filter(({ things }) => things.some(({ isFaint }) => !isFaint));
  // Sparks and stars are shifted by a change of luck.
  const compact = (solid.length > 0 ? solid : shifts).filter(({ things }) => things.length <= 8);
  const furthest = Math.max(...compact.map(({ x, y }) => Math.hypot(x, y)));
  const weightOf = ({ things, count, x, y }: Shift): number =>
    areaOf(things[0] as Sight) * (count === 1 ? 3 : 1) * (Math.hypot(x, y) / furthest) ** 2;
  const [best] = compact.sort((a, b) => weightOf(b) - weightOf(a));
  const box = best?.things[0];
  if (!box) return undefined;
  const reach = 1.5 * Math.max(widthOf(box), heightOf(box));
  const parts = compact
    .flatMap(({ things }) => things)
    .filter((one) => overlap(one, box) || distance(one, box) < reach);
  return {
    kind: best.kind,
    box: around([box]),
    whole: around([box, ...parts]),
    cells: probe.late.filter((one) => one.colour === box.colour && Math.abs(widthOf(one) - widthOf(box)) < 2).length,
    isNumbered: probe.late.some(({ text, ...one }) => /^\d/.test(text ?? '') && overlap(one, box)),
    sinks: shiftsBetween(twin.late, twin.early).some(({ kind, y }) => kind === best.kind && y > 1),
  };
}

/** The kinds that the probe has and its twin has none of. */
export function newKindsIn(probe: Probe, twin: Probe): string[] {
  const known = new Set([...twin.early, ...twin.late].map(({ kind }) => kind));
  const isFlying = (kind: string): boolean => probe.early.some((thing) => thing.kind === kind && !thing.isFaint);
  return [...byKind(without(probe.early, probe.late)).keys()].filter((kind) => !known.has(kind) && isFlying(kind));
}

/** Whether things, or those of one kind, moved with no further input. */
export function keepsMoving({ early, late }: Probe, kind?: string): boolean {
  return without(late, early).some((thing) => kind === undefined || thing.kind === kind);
}

/** Completes "Left ...". */
export function describeChange(probe: Probe, twin: Probe): string {
  const avatar = avatarIn(probe, twin);
  const shift = [...shiftsBetween(probe.late, twin.late), ...shiftsBetween(probe.early, twin.early)].find(
    ({ kind }) => kind === avatar?.kind,
  );
  if (!shift || Math.hypot(shift.x, shift.y) < 1) return 'changed what is drawn';
  const isAcross = Math.abs(shift.x) > Math.abs(shift.y) + 1;
  const way = isAcross ? (shift.x < 0 ? 'left' : 'right') : shift.y < 0 ? 'up' : 'down';
  return `moved a piece ${way}`;
}

function meanOf(things: Sight[]): Point {
  const middles = things.map(middleOf);
  const mean = (axis: keyof Point): number => middles.reduce((sum, middle) => sum + middle[axis], 0) / middles.length;
  return { x: mean('x'), y: mean('y') };
}
