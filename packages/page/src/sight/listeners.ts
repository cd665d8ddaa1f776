// A person tells what can be pressed from how it looks. We cannot, so we note where the page listens instead.
import { setup } from '../world/link.ts';
import { onSet, patch } from '../world/patch.ts';
import type { Attributes } from './attributes.ts';
import { pathOf, touch } from './changes.ts';

const PRESSES = 'click pointerdown mousedown pointerup mouseup dblclick contextmenu dragstart drop'.split(' ');
export const HOVERS = ['over', 'out', 'enter', 'leave', 'move'].flatMap((move) => [`pointer${move}`, `mouse${move}`]);
const OTHERS =
  'auxclick wheel dragend focus blur focusin focusout toggle keydown keyup keypress animationstart animationiteration animationend transitionstart transitionend transitioncancel'.split(
    ' ',
  );
const HANDLERS = new Map([...PRESSES, ...HOVERS, ...OTHERS].map((type) => [type, `on${type}`]));

const PRESS_HANDLERS = PRESSES.map((type) => `on${type}`);

const pressed = new WeakSet<object>();
const listening = new WeakMap<object, Set<string>>();
const anywhere = new Set<string>();

export function watchListeners(): void {
  patch(
    EventTarget.prototype,
    'addEventListener',
    (original) =>
      function (type, listener, ...rest) {
        // jsdom's selector engine listens too, with functions from outside the page.
        if (listener instanceof Object) note(this?.nodeType === 11 ? (this.host ?? this) : (this ?? window), type);
        return original.call(this ?? window, type, listener, ...rest);
      },
  );
  // In a browser, hearing a handler being set is far cheaper than asking every element for it.
  for (const owner of setup.layout ? [HTMLElement.prototype, SVGElement.prototype, Document.prototype, window] : []) {
    for (const [type, name] of HANDLERS) onSet<EventTarget>(owner, name, (target) => note(target ?? window, type));
  }
}

export function listensFor(target: EventTarget, type: string): boolean {
  if (listening.get(target)?.has(type)) return true;
  const name = HANDLERS.get(type) ?? `on${type}`;
  return (
    (target instanceof Element && target.hasAttribute(name)) || (!isHooked(type) && Boolean(Reflect.get(target, name)))
  );
}

export function listensForPresses(target: EventTarget, attributes?: Attributes): boolean {
  if (pressed.has(target)) return true;
  if (!(target instanceof Element)) return !setup.layout && PRESSES.some((type) => listensFor(target, type));
  const names = attributes ? Object.keys(attributes) : target.getAttributeNames();
  if (names.some((name) => PRESS_HANDLERS.includes(name))) return true;
  return !setup.layout && PRESS_HANDLERS.some((name) => Reflect.get(target, name));
}

/** Whether an event of one of these types on the element would be heard, there or on its way up. */
export function isHeard(element: Element, ...types: string[]): boolean {
  return types.some((type) =>
    isHooked(type) && !anywhere.has(type) && element.getRootNode() === document
      ? element.closest(`[on${type}]`) !== null
      : [...pathOf(element), document, window].some((at) => listensFor(at, type)),
  );
}

/** Whether anything on the page has added a listener for `type`. */
export function hasListener(type: string): boolean {
  return anywhere.has(type) || (!isHooked(type) && (listensFor(window, type) || listensFor(document, type)));
}

function isHooked(type: string): boolean {
  return setup.layout && HANDLERS.has(type);
}

function note(target: EventTarget, type: string): void {
  anywhere.add(type);
  listening.set(target, (listening.get(target) ?? new Set<string>()).add(type));
  if (!PRESSES.includes(type) || pressed.has(target)) return;
  pressed.add(target);
  if ((target as Node).isConnected) touch(target as Node);
}
