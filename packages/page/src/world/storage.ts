// Many games save on every frame, and each write to the real localStorage is a message to another process.
// The page gets a copy in memory, which is written through when it leaves.
import { define } from './patch.ts';

let flush = (): void => {};

export function bufferStorage(): void {
  const real = window.localStorage;
  const items = new Map<string, string>(Object.entries(real));
  const methods = {
    getItem: (key: unknown): string | null => items.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown): void => void items.set(String(key), String(value)),
    removeItem: (key: unknown): void => void items.delete(String(key)),
    clear: (): void => items.clear(),
    key: (index: number): string | null => [...items.keys()][index] ?? null,
  };
  const base: object = Object.assign(Object.create(Storage.prototype), methods);
  const copy = new Proxy(Object.create(base), {
    get: (target, key) => (key === 'length' ? items.size : key in base ? target[key] : items.get(String(key))),
    set: (_, key, value) => Boolean(items.set(String(key), String(value))),
    has: (_, key) => key in base || items.has(String(key)),
    deleteProperty: (_, key) => items.delete(String(key)) || true,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(String(key))
        ? { value: items.get(String(key)), enumerable: true, configurable: true, writable: true }
        : undefined,
  });
  define(window, 'localStorage', copy);
  flush = () => {
    real.clear();
    try {
      for (const [key, value] of items) real.setItem(key, value);
    } catch {
      // Past the quota, a save is lost here as it would be for a person.
    }
  };
}

/** A cookie's date of expiry is on the game's calendar, and the browser would read it on the real one. */
export function redateCookies(): void {
  const { get, set } = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie') ?? {};
  if (!set) return;
  const redate = (whole: string, date: string): string => {
    const seconds = Math.floor((Date.parse(date) - Date.now()) / 1000);
    return Number.isNaN(seconds) ? whole : `; max-age=${seconds}`;
  };
  Object.defineProperty(Document.prototype, 'cookie', {
    get,
    set(cookie) {
      set.call(this, String(cookie).replace(/;\s*expires=([^;]*)/i, redate));
    },
  });
}

export function flushStorage(): void {
  flush();
}
