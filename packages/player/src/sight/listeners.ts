// A person tells what can be pressed from how it looks. We cannot, so we note where the page listens instead.
import { patch } from '../world/patch.ts';
import { touch } from './changes.ts';

const PRESSES = ['click', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'dblclick'];
const HANDLERS = PRESSES.map((type) => `on${type}`);

const listening = new WeakMap<object, Set<string>>();
const anywhere = new Set<string>();

export function watchListeners(): void {
  patch(
    EventTarget.prototype,
    'addEventListener',
    (original) =>
      function (type, ...rest) {
        const target = this?.nodeType === 11 ? (this.host ?? this) : (this ?? window);
        anywhere.add(type);
        listening.set(target, (listening.get(target) ?? new Set<string>()).add(type));
        if (PRESSES.includes(type) && target.isConnected) touch(target);
        return original.call(this ?? window, type, ...rest);
      },
  );
}

export function listensFor(target: EventTarget, type: string): boolean {
  return listening.get(target)?.has(type) === true || hasHandler(target, handlerName(type));
}

export function listensForPresses(target: EventTarget): boolean {
  const types = listening.get(target);
  return (
    (types !== undefined && PRESSES.some((type) => types.has(type))) ||
    HANDLERS.some((name) => hasHandler(target, name))
  );
}

/** Whether anything on the page has added a listener for `type`. */
export function hasListener(type: string): boolean {
  return anywhere.has(type) || listensFor(window, type) || listensFor(document, type);
}

const handlerNames: Record<string, string> = {};

/** A name built anew each time would have to be hashed anew for every look-up. */
function handlerName(type: string): string {
  handlerNames[type] ??= `on${type}`;
  return handlerNames[type];
}

/** The attribute is tried first because reading the property would compile it. */
function hasHandler(target: EventTarget, name: string): boolean {
  return (target as Element).hasAttribute?.(name) || Boolean(Reflect.get(target, name));
}
