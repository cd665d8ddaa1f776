// What the host and the shims, which run inside the page, offer each other.
import type { Answer, EmbeddedName, Use } from './protocol.ts';

/** The name under which the shims' bundle leaves its `Install` on the window. The host removes it at once. */
export const INSTALL = '__benchpipe_shims';

export type Install = (bridge: Bridge) => Shims;

/** Code, and where it stands. */
export interface Source {
  text: string;
  url: string;
  line: number;
}

/** What outlasts a reload. */
export interface Stores {
  localStorage: Map<string, string>;
  sessionStorage: Map<string, string>;
  cookies: Map<string, string>;
}

export interface Bridge {
  engine: EmbeddedName;
  html: string;
  stores: Stores;
  /** Takes a `Message` as JSON. */
  send(json: string): void;
  /** Tells the watchdog that all is well. Cheap to call often. */
  beat(): void;
  /** A request that is refused is reported too. */
  read(url: string, as: Use): Answer;
  runScript(source: Source): unknown;
  /** Settles when the module has run as far as its first `await`. It is false when an import could not be read. */
  runModule(source: Source, isInline: boolean): Promise<boolean>;
  setImportMap(json: string): void;
  /** Calls `action` in a later turn of the real event loop. */
  defer(action: () => void): void;
  /** Keeps the engine from calling a handler such as `onclick` too, where it would look the property up by itself. */
  disownHandler?(target: EventTarget, name: string): void;
  /** A structured clone, made of the page's own arrays and objects. */
  clone<T>(value: T): T;
}

export interface Shims {
  /** Takes what the player sends, and passes it on. */
  relay(json: string): void;
  /** Called once the player is installed, and before the page is parsed. */
  arm(): void;
  /** Called when the page has been parsed. Runs the deferred scripts and fires the events of loading. */
  finish(): Promise<void>;
  scriptAdded(script: HTMLScriptElement): void;
  /** A <style> or <link> came or went. */
  sheetsChanged(): void;
  attributeSet(element: Element, name: string, value: string | null): void;
  linkFollowed(link: HTMLAnchorElement): void;
  navigated(url: string): void;
  threw(error: unknown): void;
  rejected(reason: unknown, promise: unknown): void;
}
