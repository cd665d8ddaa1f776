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
  return listening.get(target)?.has(type) === true || Boolean(Reflect.get(target, `on${type}`));
}

export function listensForPresses(target: EventTarget): boolean {
  const types = listening.get(target);
  return (
    (types !== undefined && PRESSES.some((type) => types.has(type))) ||
    HANDLERS.some((name) => Reflect.get(target, name))
  );
}

/** Whether anything on the page has added a listener for `type`. */
export function hasListener(type: string): boolean {
  return anywhere.has(type) || listensFor(window, type) || listensFor(document, type);
}
