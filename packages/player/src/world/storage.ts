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

export function flushStorage(): void {
  flush();
}
