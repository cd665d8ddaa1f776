import type { Message } from '@benchpipe/page';
import type { Bridge } from '../bridge.ts';

export let bridge: Bridge;

/** Why an error from now on may be the engine's fault. */
export let doubt: string | undefined;

const told = new Set<string>();
const MOST_TOLD = 20;

export function connect(given: Bridge): void {
  bridge = given;
}

/** `needs` completes "the page ...", and `lack` completes "which jsdom ...". */
export function reasonFor(needs: string, lack: string): string {
  return `${needs}, which ${bridge.engine} ${lack}; use --engine chromium`;
}

/** A failure of play is no longer the page's fault. */
export function blind(needs: string, lack: string): void {
  if (told.has(needs) || told.size >= MOST_TOLD) return;
  told.add(needs);
  bridge.send(JSON.stringify({ type: 'blind', reason: reasonFor(needs, lack) } satisfies Message));
}

/** The page was given an answer that a browser would not give, so nor is an error that follows. */
export function misled(needs: string, lack: string): void {
  doubt ??= reasonFor(needs, lack);
  blind(needs, lack);
}

/** On the game's clock, which the player puts on the window after the shims are in place. */
export function later(ms: number, action: () => void): void {
  window.setTimeout(action, ms);
}

/** Sends an event that does not bubble, with `fields` added. False when it was cancelled. */
export function fire(target: EventTarget, type: string, fields: object = {}, init: EventInit = {}): boolean {
  return target.dispatchEvent(Object.assign(new Event(type, init), fields));
}
