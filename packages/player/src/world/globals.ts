let builtIn = new Set<string>();

export function noteGlobals(): void {
  builtIn = new Set(Object.getOwnPropertyNames(window));
}

/** The properties that the page has put on `window`. Frames and elements with an id get there by themselves. */
export function addedGlobals(): string[] {
  return Object.getOwnPropertyNames(window).filter(
    (name) => !builtIn.has(name) && !/^\d+$/.test(name) && Reflect.get(window, name) !== document.getElementById(name),
  );
}
