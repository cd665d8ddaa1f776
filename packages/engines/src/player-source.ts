import { readFileSync } from 'node:fs';
import { distPath } from '@benchpipe/io';

/** A game may declare a `class Map` or a `function Event` of its own, so the player takes its copies first. */
const GLOBALS =
  `Map Set WeakMap WeakSet Promise Proxy Reflect JSON Math Number String Array Object Error Event EventTarget
  Element MouseEvent PointerEvent KeyboardEvent InputEvent ErrorEvent MessageEvent getComputedStyle structuredClone`.split(
    /\s+/,
  );

let source: string | undefined;

/** The player's bundle. Run in a window, it defines the `Port`. */
export function playerSource(): string {
  source ??= withOwnGlobals(readFileSync(distPath('player.page.js'), 'utf8'));
  return source;
}

export function withOwnGlobals(bundle: string): string {
  return `{const {${GLOBALS}} = globalThis; (() => {${bundle}\n})();}`;
}
