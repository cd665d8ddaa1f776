// There is no layout, so every box is made up. Most pages measure only to place a sparkle or to restart an animation,
// and do so at once. A measurement that is put to no such use may steer the play.
import { VIEWPORT } from '@benchpipe/page';
import { flushAnimations } from './css/animations.ts';
import { isRendered } from './css/cascade.ts';
import { provide } from './define.ts';
import { blind, misled } from './link.ts';

const SIDE = 100;
const LACK = 'does not have';
const PLACING = /(?:^|[\s;])(?:left|top|right|bottom|transform|translate|width|height|--[\w-]+)\s*:/;
const POINTER_PLACES = ['clientX', 'clientY', 'pageX', 'pageY', 'offsetX', 'offsetY', 'x', 'y'];

/** A `reflow` is excused by any change of class or style, a `place` only by putting something somewhere. */
let unexplained: 'reflow' | 'place' | undefined;

export function installLayout(): void {
  const sizeOf = (element: Element): { width: number; height: number } => {
    if (element === document.documentElement || element === document.body) return VIEWPORT;
    return isRendered(element) ? { width: SIDE, height: SIDE } : { width: 0, height: 0 };
  };
  const getters = (names: string[], get: (this: Element) => unknown): PropertyDescriptorMap =>
    Object.fromEntries(names.map((name) => [name, { get, configurable: true }]));
  const side = (which: 'width' | 'height', kind: typeof unexplained) =>
    function (this: Element): number {
      measured(kind);
      return sizeOf(this)[which];
    };
  const still = { scroll() {}, scrollTo() {}, scrollBy() {} };

  provide(window, still);
  provide(Element.prototype, {
    ...still,
    scrollIntoView() {},
    getBoundingClientRect() {
      measured('place');
      const { width, height } = sizeOf(this);
      return new DOMRect(0, 0, width, height);
    },
    getClientRects() {
      return isRendered(this) ? [this.getBoundingClientRect()] : [];
    },
    checkVisibility() {
      return isRendered(this);
    },
  });
  for (const { prototype } of [Element, HTMLElement]) {
    Object.defineProperties(prototype, {
      ...getters(['clientWidth'], side('width', 'place')),
      ...getters(['clientHeight'], side('height', 'place')),
    });
  }
  Object.defineProperties(HTMLElement.prototype, {
    ...getters(['offsetWidth'], side('width', 'reflow')),
    ...getters(['offsetHeight'], side('height', 'reflow')),
    ...getters(['offsetLeft', 'offsetTop'], () => measured('place') ?? 0),
    ...getters(['offsetParent'], function () {
      return isRendered(this) ? document.body : null;
    }),
  });
  const hitTest = (): void => misled('finds what lies at a point, and so needs layout', LACK);
  provide(document, { elementFromPoint: () => hitTest() ?? null, elementsFromPoint: () => hitTest() ?? [] });
  Object.defineProperties(
    MouseEvent.prototype,
    getters(POINTER_PLACES, () => measured('place') ?? SIDE / 2),
  );
}

export function noteMutation(attribute: string, value: string | null): void {
  if (unexplained === 'reflow' ? /^(?:class|style)$/.test(attribute) : unexplained && isPlacing(attribute, value))
    explain();
}

/** The page has moved something, which is what it measured for. */
export function explain(): void {
  unexplained = undefined;
}

function isPlacing(attribute: string, value: string | null): boolean {
  return attribute === 'style' ? PLACING.test(value ?? '') : /^(?:c?[xy]|transform)$/.test(attribute);
}

function measured(kind: typeof unexplained): undefined {
  flushAnimations();
  if (!unexplained) {
    void Promise.resolve().then(() => {
      if (unexplained) blind('measures where things are, and so needs layout', LACK);
      unexplained = undefined;
    });
  }
  unexplained = unexplained === 'place' ? 'place' : kind;
}
