import { isHandedOver } from './handover.ts';

// biome-ignore lint/suspicious/noExplicitAny: a patch stands in for browser methods of every signature
type Method = (this: any, ...args: any[]) => any;

/** Replaces a method, where the engine has it, with one made from the original. */
export function patch(owner: object | undefined, name: string, make: (original: Method) => Method): void {
  const methods = owner as Record<string, Method> | undefined;
  if (typeof methods?.[name] === 'function') methods[name] = make(methods[name]);
}

/** Calls `after` whenever a property is set. */
export function onSet<T extends object>(owner: T | undefined, name: string, after: (target: T) => void): void {
  const { get, set } = (owner && Object.getOwnPropertyDescriptor(owner, name)) ?? {};
  if (!set) return;
  Object.defineProperty(owner, name, {
    get,
    set(value) {
      set.call(this, value);
      after(this);
    },
  });
}

export function define(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}

const listen = EventTarget.prototype.addEventListener;

/** Hears an event before the page does, without counting as one of the page's listeners. */
export function overhear<E extends Event>(target: EventTarget, type: string, listener: (event: E) => void): void {
  listen.call(target, type, listener as EventListener, true);
}

/** Keeps the browser's own events, which come on the wall clock, from the page. We send them on the game's. */
export function swallow(target: EventTarget, types: string[]): void {
  for (const type of types)
    overhear(target, type, (event) => event.isTrusted && !isHandedOver && event.stopImmediatePropagation());
}
