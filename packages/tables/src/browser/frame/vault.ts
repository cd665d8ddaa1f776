type ShelfName = 'localStorage' | 'sessionStorage' | 'cookies' | 'databases';

/** All of a game's saved progress, as shelves of strings. */
export interface Vault {
  shelves: Record<ShelfName, Map<string, string>>;
  /** To be called after each change to a shelf. */
  changed(): void;
}

/**
 * Progress lives in the frame's name: the report can set that before the game starts, it can be read at once, and it
 * outlives `location.reload()`. The game gets a `name` of its own, or its `var name` would wipe the progress.
 */
export function openVault(report: (progress: string) => void): Vault {
  const saved: Partial<Record<ShelfName, [string, string][]>> = JSON.parse(window.name || '{}');
  const setName = Object.getOwnPropertyDescriptor(window, 'name')?.set;
  Object.defineProperty(window, 'name', { value: '', writable: true });
  const shelves = {
    localStorage: new Map(saved.localStorage),
    sessionStorage: new Map(saved.sessionStorage),
    cookies: new Map(saved.cookies),
    databases: new Map(saved.databases),
  };
  let pending = false;
  const flush = (): void => {
    pending = false;
    const progress = JSON.stringify(shelves, (_, value) => (value instanceof Map ? [...value] : value));
    setName?.call(window, progress);
    report(progress);
  };
  // A reload takes the name as it stands when this event ends, which is before any microtask.
  let reloading = false;
  addEventListener('beforeunload', () => {
    reloading = true;
    flush();
  });
  return {
    shelves,
    changed() {
      if (reloading) return flush();
      if (!pending) queueMicrotask(flush);
      pending = true;
    },
  };
}
