import type { Vault } from './vault.ts';

/** A frame with no origin throws at the first touch of Web Storage or cookies, so it gets stand-ins. */
export function provideStorage({ shelves, changed }: Vault): void {
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    Object.defineProperty(window, name, { value: storageOver(shelves[name], changed), configurable: true });
  }
  Object.defineProperty(document, 'cookie', {
    get: () => [...shelves.cookies.values()].join('; '),
    set(text: string) {
      const [pair = '', ...attributes] = String(text).split(/\s*;\s*/);
      const name = pair.split('=')[0] ?? '';
      if (attributes.some(expired)) shelves.cookies.delete(name);
      else shelves.cookies.set(name, pair);
      changed();
    },
  });
}

/** Items are properties as well: `localStorage.coins = 5`, `Object.keys(localStorage)`. */
function storageOver(items: Map<string, string>, changed: () => void): object {
  const methods = {
    get length(): number {
      return items.size;
    },
    key: (index: number): string | null => [...items.keys()][index] ?? null,
    getItem: (key: unknown): string | null => items.get(String(key)) ?? null,
    setItem(key: unknown, value: unknown): void {
      items.set(String(key), String(value));
      changed();
    },
    removeItem(key: unknown): void {
      items.delete(String(key));
      changed();
    },
    clear(): void {
      items.clear();
      changed();
    },
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(String(key))),
    set(_, key, value) {
      methods.setItem(key, value);
      return true;
    },
    deleteProperty(_, key) {
      methods.removeItem(key);
      return true;
    },
    has: (_, key) => key in methods || items.has(String(key)),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(String(key))
        ? { value: items.get(String(key)), enumerable: true, configurable: true, writable: true }
        : undefined,
  });
}

function expired(attribute: string): boolean {
  const [name = '', value = ''] = attribute.toLowerCase().split('=');
  return name === 'max-age' ? Number(value) <= 0 : name === 'expires' && Date.parse(value) < Date.now();
}
