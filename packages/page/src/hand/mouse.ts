// The mouse: where it is, which button is down, and the events that Chromium sends for each change.
import { TRUSTED } from '../protocol.ts';
import { pathOf } from '../sight/changes.ts';
import { HOVERED, learnHoverRules, revealsOnHover } from '../sight/hover.ts';
import { HOVERS, hasListener, isHeard } from '../sight/listeners.ts';
import { setup } from '../world/link.ts';
import { define, swallow } from '../world/patch.ts';
import { focusByPress } from './focus.ts';
import { pointReads } from './point-reads.ts';
import { announceScroll, type Target, topmostAt } from './reach.ts';

export const BUTTON = { left: 0, right: 2 } as const;

const INLINE_HOVERS = HOVERS.map((type) => `[on${type}]`).join();

type Button = (typeof BUTTON)[keyof typeof BUTTON];

let at: Target | undefined;
let moved = { x: 0, y: 0 };
/** The path of the element that last heard the pointer come over it. */
let over: Element[] = [];
let held: { button: Button; element?: Element; isMuted: boolean } | undefined;
/** The element that has captured the pointer, and the one that has asked to. */
let captor: Element | undefined;
let nextCaptor: Element | undefined;

export function installMouse(): void {
  // The machine's own pointer rests somewhere, and the browser says so whenever it paints.
  if (setup.layout) swallow(window, HOVERS);
  Object.defineProperty(Event.prototype, TRUSTED, { value: true, configurable: true });
  define(Element.prototype, 'setPointerCapture', function (this: Element) {
    if (held) nextCaptor = this;
  });
  define(Element.prototype, 'releasePointerCapture', function (this: Element) {
    if (nextCaptor === this) nextCaptor = undefined;
  });
  define(Element.prototype, 'hasPointerCapture', function (this: Element) {
    return nextCaptor === this;
  });
}

/** Moves the pointer with no event. */
export function placeAt(target: Target): void {
  moved = { x: target.x - (at ?? target).x, y: target.y - (at ?? target).y };
  at = target;
}

export function moveTo(target: Target): void {
  placeAt(target);
  const element = receiver();
  for (const type of ['pointermove', 'mousemove'])
    if (element && !(type === 'mousemove' && held?.isMuted)) fireIfHeard(element, type);
}

/** Gives the element that was pressed, unless the page prevented the browser's own answer, such as a drag. */
export function buttonDown(button: Button, clicks = 1): Element | undefined {
  const element = receiver();
  held = { button, isMuted: false };
  if (!element) return undefined;
  // A page that cancels `pointerdown` hears no mouse events until the button is up.
  held.isMuted = !fireIfHeard(element, 'pointerdown');
  held.element = element;
  const heir = element.isConnected ? element : over.find((one) => one.isConnected);
  const allowed = heir && !held.isMuted && !isDisabled(heir) && fireIfHeard(heir, 'mousedown', { detail: clicks });
  if (allowed) focusByPress(heir);
  if (button === BUTTON.right && heir) fire(receiver() ?? heir, 'contextmenu');
  return allowed ? heir : undefined;
}

/** `beforeClick` is for what the browser itself does on release. */
export function buttonUp(clicks = 1, beforeClick?: () => void): void {
  const element = receiver();
  const { button = BUTTON.left, element: pressed, isMuted } = held ?? {};
  const captured = captor;
  held = undefined;
  if (!element) return;
  fireIfHeard(element, 'pointerup', { button });
  if (!isMuted && !isDisabled(element)) fireIfHeard(element, 'mouseup', { button, detail: clicks });
  nextCaptor = undefined;
  passCapture();
  beforeClick?.();
  // A click goes to what holds both ends of it, and is lost if the first has been removed.
  const clicked = captured ?? (pressed?.isConnected ? pathOf(pressed).find((one) => over.includes(one)) : undefined);
  if (!clicked?.isConnected || isDisabled(clicked)) return;
  fire(clicked, button === BUTTON.left ? 'click' : 'auxclick', { button, detail: clicks });
  if (clicks === 2) fire(clicked, 'dblclick', { button, detail: clicks });
}

/** The browser has taken the pointer for a drag of its own. */
export function cancelPointer(): void {
  const element = receiver();
  held = nextCaptor = undefined;
  for (const type of element ? ['pointercancel', 'pointerout'] : []) fire(element as Element, type);
  for (const one of over) fire(one, 'pointerleave');
  over = [];
}

export function turnWheel(deltaY: number): void {
  const element = receiver();
  if (!element || !fire(element, 'wheel', { deltaY }, WheelEvent) || !setup.layout) return;
  const scrolls = (one: Element): boolean =>
    one.scrollHeight > one.clientHeight && /auto|scroll/.test(getComputedStyle(one).overflowY);
  (pathOf(element).find(scrolls) ?? document.scrollingElement)?.scrollBy({ top: deltaY, behavior: 'instant' });
  announceScroll(element);
}

/** False if the page cancelled it. */
export function fire(element: Element, type: string, more: object = {}, Kind?: typeof MouseEvent): boolean {
  return element.dispatchEvent(eventOf(type, more, Kind));
}

/** For an event that does nothing of itself. Most pages hear only the click, and a game takes hundreds. */
function fireIfHeard(element: Element, type: string, more?: object): boolean {
  return !isHeard(element, type) || fire(element, type, more);
}

export function eventOf(type: string, more: object, Kind?: typeof MouseEvent): MouseEvent {
  const bubbles = !/^(?:pointer|mouse)(?:enter|leave)$/.test(type);
  const isPointer = /pointer|^click|^aux|^context/.test(type);
  const isStill = /move|over|enter|out|leave|capture/.test(type);
  const { x = 0, y = 0 } = at ?? {};
  return new (Kind ?? (isPointer ? PointerEvent : MouseEvent))(type, {
    bubbles,
    cancelable: bubbles && !/capture|cancel|dragleave|dragend/.test(type),
    composed: bubbles,
    view: setup.layout ? window : undefined,
    clientX: x,
    clientY: y,
    screenX: x,
    screenY: y,
    movementX: moved.x,
    movementY: moved.y,
    button: isStill ? (isPointer ? -1 : 0) : (held?.button ?? 0),
    buttons: held ? (held.button === BUTTON.left ? 1 : 2) : 0,
    pointerId: 1,
    pointerType: 'mouse',
    isPrimary: true,
    pressure: held ? 0.5 : 0,
    ...more,
  } as PointerEventInit);
}

/** The element that the next event goes to. It hears the pointer arrive first. */
function receiver(): Element | undefined {
  passCapture();
  if (at && !at.element.isConnected && setup.layout) {
    pointReads.count++;
    at = { ...at, element: topmostAt(at) ?? at.element };
  }
  const element = captor ?? at?.element;
  if (element && element !== over[0]) cross(pathOf(element));
  return element;
}

function passCapture(): void {
  if (!nextCaptor?.isConnected) nextCaptor = undefined;
  if (captor === nextCaptor) return;
  if (captor) fire(captor, 'lostpointercapture');
  captor = nextCaptor;
  if (captor && captor !== over[0]) cross(pathOf(captor));
  if (captor) fire(captor, 'gotpointercapture');
}

function cross(to: Element[]): void {
  const from = over;
  over = to;
  const [left, entered] = [from.filter((one) => !to.includes(one)), to.filter((one) => !from.includes(one)).reverse()];
  learnHoverRules();
  for (const one of left) if (one.hasAttribute(HOVERED)) one.removeAttribute(HOVERED);
  for (const one of to) if (!one.hasAttribute(HOVERED) && revealsOnHover(one)) one.setAttribute(HOVERED, '');
  const crossings: [string, Element[], Element | undefined][] = [
    ['out', from.slice(0, 1), to[0]],
    ['leave', left, to[0]],
    ['over', to.slice(0, 1), from[0]],
    ['enter', entered, from[0]],
  ];
  const hasInline = [from[0], to[0]].some((one) => one?.closest(INLINE_HOVERS));
  for (const device of ['pointer', 'mouse'])
    for (const [how, elements, relatedTarget] of crossings)
      for (const element of elements) {
        // Most pages hear none of these, and a game takes thousands.
        const type = device + how;
        if ((hasInline || hasListener(type)) && element.isConnected) fire(element, type, { relatedTarget });
      }
}

function isDisabled(element: Element): boolean {
  return element.closest('button, input, select, textarea')?.matches(':disabled') === true;
}
