import { type Box, heightOf, widthOf } from '@benchpipe/page/sight/box';
import type { Point } from '@benchpipe/page/sight/view';
import type { Avatar } from './notes.ts';

export const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export function distance(a: Box, b: Box): number {
  return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
}

export function around(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

export function nearest<T extends Box>(boxes: T[], to: Box): T | undefined {
  let best: T | undefined;
  for (const box of boxes) if (!best || distance(box, to) < distance(best, to)) best = box;
  return best;
}

/** The same for two things that look alike and stand in one place. */
export function stampOf(thing: Box & { kind: string }): string {
  return `${thing.kind}@${placeOf(thing)}`;
}

export function placeOf({ left, top, right, bottom }: Box): string {
  return `${Math.round((left + right) / 2)},${Math.round((top + bottom) / 2)}`;
}

/** The things of `these` that `those` do not have. */
export function without<T extends Box & { kind: string }>(these: T[], those: T[]): T[] {
  const stamps = new Set(those.map(stampOf));
  return these.filter((thing) => !stamps.has(stampOf(thing)));
}

export function byKind<T extends { kind: string }>(things: T[]): Map<string, T[]> {
  const kinds = new Map<string, T[]>();
  for (const thing of things) {
    const alike = kinds.get(thing.kind);
    if (alike) alike.push(thing);
    else kinds.set(thing.kind, [thing]);
  }
  return kinds;
}

/** As a falling piece is: one of several squares. */
export function isCell({ box, cells }: Avatar): boolean {
  return cells > 1 && Math.abs(widthOf(box) - heightOf(box)) < 2;
}
