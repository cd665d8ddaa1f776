import { isWithin, parentOf, pathOf, shadowOf } from '../sight/changes.ts';
import { hasListener } from '../sight/listeners.ts';
import type { Control, Point } from '../sight/view.ts';
import { takeAnimations } from '../world/animations.ts';
import { soon } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { elementFromPoint } from './point-reads.ts';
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

let scrolls = 0;
let watcher: ((element: Element, block: ScrollLogicalPosition) => void) | undefined;

/** Finds a point at which `control` is on top, scrolling to it if need be. `others` inside it are avoided. */
export function reach(control: Control, others: Control[] = []): Target | Blocked {
  if (!control.element.isConnected) return {};
  if (!setup.layout) return reachWithoutLayout(control);
  return find(control, others);
}

/** The same, from memory where it can be: for a player that presses the same controls hundreds of times. */
export function reachAgain(control: Control, others: Control[]): Target | Blocked {
  if (setup.realTime || !control.element.isConnected) return reach(control, others);
  return remembered(control, scrolls, () => reach(control, others));
}

export function onScroll(watch: (element: Element, block: ScrollLogicalPosition) => void): void {
  watcher = watch;
}

/** False if the element stayed where it was. */
export function scrollTo(element: Element, block: ScrollLogicalPosition): boolean {
  const before = element.getBoundingClientRect();
  element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
  const after = element.getBoundingClientRect();
  if (before.top === after.top && before.left === after.left) return false;
  scrolls++;
  watcher?.(element, block);
  announceScroll(element);
  return true;
}

/** The browser's own `scroll` comes with its next real frame, and is kept from the page. */
export function announceScroll(within: Element): void {
  if (!hasListener('scroll')) return;
  const scrollers = pathOf(within).filter((one) => one.scrollTop > 0 && one !== document.scrollingElement);
  for (const target of [...scrollers, document])
    soon(() => target.dispatchEvent(new Event('scroll', { bubbles: target === document })));
}

/** Any element, as something to aim at. */
export function controlFor(element: Element): Control {
  return { key: '', group: '', element, label: '', around: '', marks: '', surroundings: 0, looks: 0, disabled: false };
}

/** A link to another page or a download: pressing it would end the play, or teach nothing. */
export function leadsAway({ element }: Control): boolean {
  if (element.localName === 'label')
    return ((element as HTMLLabelElement).control as HTMLInputElement | null)?.type === 'file';
  return element.localName === 'a' && !/^(?:#|javascript:|$)/i.test(element.getAttribute('href')?.trim() ?? '');
}

function find(control: Control, others: Control[]): Target | Blocked {
  takeAnimations();
  const first = aim(control, others);
  if ('element' in first) return first;
  // Scrolling does not get a control out from under a dialog's backdrop.
  if (first.cover && fillsWindow(first.cover) && !first.cover.contains(control.element)) return first;
  const moved = scrollTo(control.element, control.spot ? 'end' : 'center');
  const movedBack = control.spot && pointOf(control, 0.5, 0.5).y < 0 && scrollTo(control.element, 'start');
  return moved || movedBack ? aim(control, others) : first;
}

function fillsWindow(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= document.documentElement.clientWidth && height === innerHeight;
}

export function topmostAt({ x, y }: Point): Element | undefined {
  let element = elementFromPoint.call(document, x, y) ?? undefined;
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
  if (spot)
    return {
      x: Math.floor(left + (spot.x * width) / (canvas.width || 1)),
      y: Math.floor(top + (spot.y * height) / (canvas.height || 1)),
    };
  return { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
}
