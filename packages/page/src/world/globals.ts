let builtIn = new Set<string>();

export function noteGlobals(): void {
  builtIn = new Set(Object.getOwnPropertyNames(window));
}

/** The properties that the page has put on `window`. Frames and elements with an id get there by themselves. */
export function addedGlobals(): string[] {
  return Object.getOwnPropertyNames(window).filter((name) => {
    if (builtIn.has(name) || /^\d+$/.test(name)) return false;
    // The embedded engines put a hidden getter where a browser has what they lack, and reading one is taken for a use.
    const { enumerable, get, value } = Object.getOwnPropertyDescriptor(window, name) ?? {};
    return get ? enumerable : value === null || value !== document.getElementById(name);
  });
}
