import type { Bridge, Shims } from '../bridge.ts';

/** The page's global object, which is its `vm` context too. */
export type PageWindow = Window & typeof globalThis;

/**
 * A DOM library, cut down to the tree, its parser and its events. Scripts, style sheets, requests and navigation are
 * left to the shims, so that they work the same way on both libraries.
 */
export interface Dom {
  /** Classes that every window shares. What a page does to them is undone after it. */
  shared: unknown[];
  disownHandler?: Bridge['disownHandler'];
  /** Calls `prepare` on an empty window, then parses the page into it. Returns the way to close it. */
  open(url: string, html: string, prepare: (window: PageWindow) => Shims): () => Promise<void> | void;
}

// biome-ignore lint/suspicious/noExplicitAny: the libraries' insides have no types
export type Inside = any;

/** Calls `after` each time that a method has run. */
export function follow(owner: Inside, name: PropertyKey, after: (target: Inside, ...args: Inside[]) => void): void {
  const original = owner[name];
  owner[name] = function (this: Inside, ...args: Inside[]): unknown {
    const result = original.apply(this, args);
    after(this, ...args);
    return result;
  };
}
