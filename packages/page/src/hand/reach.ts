import { isWithin, parentOf, shadowOf } from '../sight/changes.ts';
import type { Control, Point } from '../sight/view.ts';
import { takeAnimations } from '../world/animations.ts';
import { setup } from '../world/link.ts';
import { remembered } from './reach-memory.ts';
import { reachWithoutLayout } from './reach-without-layout.ts';

/** Where a press on a control would land. */
export interface Target extends Point {
  element: Element;
}

/** Why it cannot be pressed: what is on top of it, if anything. */
export interface Blocked {
  cover?: Element;
}

/** The middle first, then places that a badge or a neighbour may have left free. */
const TRIED_POINTS = [
  [0.5, 0.5],
  [0.25, 0.75],
  [0.75, 0.25],
  [0.5, 0.08],
  [0.04, 0.96],
] as const;

/** Finds a point at which `control` is on top, scrolling to it if need be. `others` inside it are avoided. */
export function reach(control: Control, others: Control[] = []): Target | Blocked {
  if (!control.element.isConnected) return {};
  if (!setup.layout) return reachWithoutLayout(control);
  return find(control, others);
}

/** The same, from memory where it can be: for a player that presses the same controls hundreds of times. */
export function reachAgain(control: Control, others: Control[]): Target | Blocked {
  if (setup.realTime || !control.element.isConnected) return reach(control, others);
  return remembered(control, () => reach(control, others));
}

function find(control: Control, others: Control[]): Target | Blocked {
  takeAnimations();
  const first = aim(control, others);
  if ('element' in first) return first;
  const before = control.element.getBoundingClientRect();
  control.element.scrollIntoView({ block: control.spot ? 'end' : 'center', inline: 'nearest', behavior: 'instant' });
  if (control.spot && pointOf(control, 0.5, 0.5).y < 0)
    control.element.scrollIntoView({ block: 'start', behavior: 'instant' });
  const after = control.element.getBoundingClientRect();
  return before.top === after.top && before.left === after.left ? first : aim(control, others);
}

export function topmostAt({ x, y }: Point): Element | undefined {
  let element = document.elementFromPoint(x, y) ?? undefined;
  while (element) {
    const inner = shadowOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

/** Whether an element that takes presses shows nothing of itself. */
export function isSeeThrough(element: Element): boolean {
  for (let at: Node | undefined = element; at; at = parentOf(at)) {
    if (at.nodeType === 1 && Number.parseFloat(getComputedStyle(at as Element).opacity) < 0.05) return true;
  }
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return /^rgba\(.*, 0\)$/.test(backgroundColor) && backgroundImage === 'none' && !element.textContent?.trim();
}

function aim(control: Control, others: Control[]): Target | Blocked {
  let cover: Element | undefined;
  for (const point of pointsOf(control)) {
    const element = topmostAt(point);
    if (!isWithin(element, control.element)) cover ??= element;
    else if (element && !landsOnAnother(element, control, others)) return { ...point, element };
  }
  return { cover };
}

function* pointsOf(control: Control): Generator<Point> {
  for (const [across, down] of control.spot ? TRIED_POINTS.slice(0, 1) : TRIED_POINTS)
    yield pointOf(control, across, down);
  // Its picture may hang out of its own box.
  for (const element of [...control.element.children].slice(0, 2)) yield pointOf({ element }, 0.5, 0.5);
}

function landsOnAnother(element: Element, control: Control, others: Control[]): boolean {
  for (let at: Node | undefined = element; at && at !== control.element; at = parentOf(at)) {
    if (others.some((other) => other.element === at)) return true;
  }
  return false;
}

function pointOf({ element, spot }: Pick<Control, 'element' | 'spot'>, across: number, down: number): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  const canvas = element as HTMLCanvasElement;
  if (spot) return { x: left + (spot.x * width) / canvas.width, y: top + (spot.y * height) / canvas.height };
  return { x: left + width * across, y: top + height * down };
}
