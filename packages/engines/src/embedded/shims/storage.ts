// Storage and cookies, kept in the host's maps so that they outlast the window.
import { provide } from './define.ts';
import { bridge } from './link.ts';

/** Chromium's, in characters. */
const QUOTA = 5 * 2 ** 20;

const areas = new WeakMap<object, Map<string, string>>();

class Storage {
  get length(): number {
    return areaOf(this).size;
  }

  key(index: number): string | null {
    return [...areaOf(this).keys()][index] ?? null;
  }

  getItem(key: unknown): string | null {
    return areaOf(this).get(String(key)) ?? null;
  }

  setItem(key: unknown, value: unknown): void {
    const [name, text] = [String(key), String(value)];
    let size = name.length + text.length;
    for (const [other, kept] of areaOf(this)) if (other !== name) size += other.length + kept.length;
    if (size > QUOTA) {
      const message = `Failed to execute 'setItem' on 'Storage': Setting the value of '${name}' exceeded the quota.`;
      throw new DOMException(message, 'QuotaExceededError');
    }
    areaOf(this).set(name, text);
  }

  removeItem(key: unknown): void {
    areaOf(this).delete(String(key));
  }

  clear(): void {
    areaOf(this).clear();
  }
}

export function installStorage(): void {
  const { localStorage, sessionStorage, cookies } = bridge.stores;
  provide(window, { Storage, localStorage: storageOn(localStorage), sessionStorage: storageOn(sessionStorage) });
  provide(document, {
    get cookie() {
      return [...cookies.values()].join('; ');
    },
    set cookie(text: string) {
      const [pair = '', ...attributes] = String(text).split(';');
      const attribute = (name: string): string | undefined =>
        attributes.find((one) => one.trim().toLowerCase().startsWith(`${name}=`))?.split('=')[1];
      const age = Number(attribute('max-age') ?? Date.parse(attribute('expires') ?? '') - Date.now());
      const name = pair.split('=')[0]?.trim() ?? '';
      if (age <= 0) cookies.delete(name);
      else cookies.set(name, pair.trim());
    },
  });
}

function areaOf(storage: object): Map<string, string> {
  return areas.get(storage) as Map<string, string>;
}

/** Items are properties too, as in `localStorage.coins = 5`. */
function storageOn(area: Map<string, string>): Storage {
  const storage: Storage = new Proxy(new Storage(), {
    get: (target, key) => (key in target ? Reflect.get(target, key, storage) : area.get(key as string)),
    set(_, key, value) {
      storage.setItem(key, value);
      return true;
    },
    has: (target, key) => key in target || area.has(key as string),
    deleteProperty: (_, key) => area.delete(key as string) || true,
    ownKeys: () => [...area.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      area.has(key as string)
        ? { value: area.get(key as string), enumerable: true, configurable: true, writable: true }
        : undefined,
  });
  areas.set(storage, area);
  return storage;
}
