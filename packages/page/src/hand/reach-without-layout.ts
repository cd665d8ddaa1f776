// Without layout, only the few ways of putting a control out of reach that show in styles alone are known.
import { isWithin, pathOf } from '../sight/changes.ts';
import type { Style } from '../sight/styles.ts';
import type { Control } from '../sight/view.ts';
import { blind } from '../world/link.ts';
import type { Blocked, Target } from './reach.ts';

const UNSURE = 'puts controls out of reach in a way that takes layout to be sure of; use --engine chromium';
const ZERO = /^0[a-z%]*$/;
const WHOLE = /^100(?:%|[dsl]?v[wh])$/;
const SLID_AWAY = /^translate[XY]?\((?:0[a-z%]*,\s*)?-?1\d\d%(?:,\s*0[a-z%]*)?\)$|^scale[XY]?\(0\)$/;

/** How far a neighbour must come back to hide a control, and how far a control must go, either way, to be lost. */
const LARGE_PX = { covering: 20, leaving: 40, window: 1200 };
/** About, in a window of 1280 by 800. */
const PIXELS_IN: Record<string, number> = { px: 1, em: 16, rem: 16, '%': 10 };
const MOST_NEIGHBOURS = 8;

const mayCover = new WeakMap<Style, boolean>();
/** In the order in which they came on show. */
const covers = new Set<Element>();

/** Called for each element that a look finds to be out of the flow. */
export function noteFloating(element: Element, style: Style): void {
  if (!mayCover.has(style)) mayCover.set(style, element.matches(':modal') || fillsItsFrame(getComputedStyle(element)));
  if (mayCover.get(style)) covers.add(element);
}

export function reachWithoutLayout({ element }: Control): Target | Blocked {
  const path = pathOf(element);
  for (const cover of covers) if (!isCovering(cover)) covers.delete(cover);
  const modal = [...covers].findLast((cover) => cover.matches(':modal'));
  if (modal && !path.includes(modal)) return { cover: modal };
  if (path.some((at) => at.hasAttribute('inert'))) return {};

  const over = [...covers].filter((cover) => !modal || isWithin(cover, modal)).filter((cover) => liesOver(cover, path));
  const cover = over.find((one) => getComputedStyle(one).position === 'fixed');
  if (cover) return { cover };
  if (over.length > 0 || path.some(isFoldedAway) || path.some(mayBeDisplaced)) {
    blind(UNSURE);
    return { cover: over[0] };
  }
  const taker = takesPresses(element) ? element : [...element.querySelectorAll('*')].find(takesPresses);
  return taker ? { element: taker, x: 0, y: 0 } : {};
}

function takesPresses(element: Element): boolean {
  return getComputedStyle(element).pointerEvents !== 'none';
}

function fillsItsFrame(style: CSSStyleDeclaration): boolean {
  const spans = (from: string, to: string, size: string): boolean =>
    size === 'auto' ? ZERO.test(from) && ZERO.test(to) : WHOLE.test(size) && (ZERO.test(from) || ZERO.test(to));
  return (
    /fixed|absolute/.test(style.position) &&
    spans(style.left, style.right, style.width) &&
    spans(style.top, style.bottom, style.height) &&
    [style.transform, style.translate, style.scale, style.clipPath, style.maxWidth, style.maxHeight].every(
      (value) => value === 'none',
    )
  );
}

function isCovering(cover: Element): boolean {
  if (!cover.isConnected || pathOf(cover).some((at) => getComputedStyle(at).display === 'none')) return false;
  if (cover.matches(':modal')) return true;
  const style = getComputedStyle(cover);
  // A dialog that is not modal, and a popover, shrink to fit what they hold.
  const shrinks = style.width === 'auto' && (cover.localName === 'dialog' || cover.hasAttribute('popover'));
  return !shrinks && style.visibility === 'visible' && takesPresses(cover) && fillsItsFrame(style);
}

/** Compares the two from where their ancestors part. In doubt, the control is on top. */
function liesOver(cover: Element, path: Element[]): boolean {
  const coverPath = pathOf(cover);
  const fork = coverPath.findIndex((at) => path.includes(at));
  const branch = path.slice(0, path.indexOf(coverPath[fork] as Element));
  if (fork <= 0 || branch.length === 0 || branch.some((at) => at.matches(':popover-open'))) return false;
  // Its frame is the window, unless an ancestor takes that place.
  const fixed = getComputedStyle(cover).position === 'fixed';
  const framed = coverPath.slice(1, fork).some((at) => (fixed ? isTransformed(at) : isLayered(at)));
  if (framed || (!fixed && !isLayered(coverPath[fork] as Element))) return false;
  if (!fixed && branch.some((at) => getComputedStyle(at).position === 'fixed')) return false;

  const [above = 0, below] = [layerOf(coverPath.slice(0, fork)), layerOf(branch)];
  if (below === undefined) return above >= 0;
  const later =
    (branch.at(-1) as Element).compareDocumentPosition(coverPath[fork - 1] as Element) &
    Node.DOCUMENT_POSITION_FOLLOWING;
  return above > below || (above === below && later !== 0);
}

/** The outermost z-index of a branch. It is undefined for a branch that stays in the flow. */
function layerOf(branch: Element[]): number | undefined {
  const indexes = branch.map((at) => getComputedStyle(at).zIndex).filter((index) => index !== 'auto');
  if (indexes.length > 0) return Number(indexes.at(-1));
  return branch.some(isLayered) ? 0 : undefined;
}

function isLayered(element: Element): boolean {
  return getComputedStyle(element).position !== 'static' || isTransformed(element);
}

function isTransformed(element: Element): boolean {
  return getComputedStyle(element).transform !== 'none';
}

/** A drawer that has slid off the screen, or a panel that is rolled up. */
function isFoldedAway(element: Element): boolean {
  const style = getComputedStyle(element);
  if (SLID_AWAY.test(style.transform)) return style.transform.startsWith('scale') || style.position === 'fixed';
  return /hidden|clip/.test(style.overflow) && (ZERO.test(style.maxHeight) || ZERO.test(style.height));
}

/** It is pulled or pushed so far that it may have left the window, or have come to lie on an earlier neighbour. */
function isDisplaced(element: Element, side?: 'earlier'): boolean {
  const style = getComputedStyle(element);
  const sides = side ? ['top', 'left'] : ['top', 'left', 'right', 'bottom'];
  const [near, far] = side ? [LARGE_PX.covering, Number.POSITIVE_INFINITY] : [LARGE_PX.leaving, LARGE_PX.window];
  const shifts = [
    ...[style.getPropertyValue('margin'), ...sides.map((name) => style.getPropertyValue(`margin-${name}`))],
    ...(style.position === 'static' || (side && style.position !== 'relative')
      ? []
      : sides.map((name) => style.getPropertyValue(name))),
    // An absolute box is centred so.
    ...(/absolute|fixed/.test(style.position) ? [] : (style.transform.match(/translate\w*\([^)]*\)/g) ?? [])),
  ];
  const pixels = [...shifts.join(' ').matchAll(/(-?[\d.]+)(px|r?em|v\w+|%)/g)].map(
    ([, amount, unit = '']) => Number(amount) * (PIXELS_IN[unit] ?? PIXELS_IN['%'] ?? 1),
  );
  return pixels.some((shift) => shift <= -near || shift >= far);
}

function mayBeDisplaced(element: Element): boolean {
  if (isDisplaced(element)) return true;
  let next = element.nextElementSibling;
  for (let count = 0; next && count < MOST_NEIGHBOURS; next = next.nextElementSibling, count++) {
    // The rows of an isometric or honeycomb board overlap by design.
    const isTwin =
      next.localName === element.localName && next.classList[0] === element.classList[0] && next.className !== '';
    if (!isTwin && getComputedStyle(next).display !== 'none' && takesPresses(next) && isDisplaced(next, 'earlier'))
      return true;
  }
  return false;
}
