import type { FromFrame, ToFrame } from '../messages.ts';

// A game may declare a global of this name.
const { parent } = window;

export function tell(message: FromFrame): void {
  parent.postMessage(message, '*');
}

/** Hears one kind of message from the report, which the game then does not. */
export function onOrder<Kind extends ToFrame['benchpipe']>(
  kind: Kind,
  obey: (order: Extract<ToFrame, { benchpipe: Kind }>) => void,
): void {
  addEventListener('message', (event) => {
    if (event.source !== parent || event.data?.benchpipe !== kind) return;
    event.stopImmediatePropagation();
    obey(event.data);
  });
}

/** Takes what an earlier script of ours has left on the window. */
export function takeHandedOn<T>(name: string): T | undefined {
  const value = Reflect.get(window, name);
  Reflect.deleteProperty(window, name);
  return value;
}
