// `onclick` and its kind, as properties and as attributes. The engines miss some, and get `this` or the line wrong.
import API from './browser-api.json' with { type: 'json' };
import { threw } from './errors.ts';
import { bridge } from './link.ts';
import { lineOf } from './loading.ts';

type Handler = (this: unknown, ...args: unknown[]) => unknown;

/** On <body>, these belong to the window. */
const WINDOW_EVENTS =
  /^on(?:load|error|focus|blur|resize|scroll|beforeunload|unload|pagehide|pageshow|hashchange|popstate|storage|message)$/;

const assigned = new WeakMap<object, Map<string, Handler | null>>();
const compiled = new Map<string, (element: Element) => Handler>();
const watchers: ((target: EventTarget, type: string) => void)[] = [];
let listen: EventTarget['addEventListener'];

export function installHandlers(): void {
  const original = EventTarget.prototype.addEventListener;
  listen = function (this: EventTarget | undefined, type, ...rest) {
    for (const watch of watchers) watch(this ?? window, type);
    return original.call(this ?? window, type, ...rest);
  };
  EventTarget.prototype.addEventListener = listen;

  const owners: [object[], string][] = [
    [[window], API.window],
    [[document], API['Document.prototype']],
    [[HTMLElement.prototype, SVGElement.prototype], `${API['HTMLElement.prototype']} ${API['Element.prototype']}`],
  ];
  for (const [targets, members] of owners) {
    for (const name of members.match(/\bon[a-z]+\b/g) ?? []) for (const target of targets) defineHandler(target, name);
  }
}

/** Calls `watch` whenever the page begins to listen for an event, in either way. */
export function onListening(watch: (target: EventTarget, type: string) => void): void {
  watchers.push(watch);
}

export function handlerAttributeSet(element: Element, name: string, code: string | null): void {
  const target = element.localName === 'body' && WINDOW_EVENTS.test(name) ? window : element;
  if (!(name in target)) return;
  const handler: Handler = (...args) => compile(code ?? '')(element).apply(target, args);
  Reflect.set(target, name, code === null ? null : handler);
}

function defineHandler(owner: object, name: string): void {
  Object.defineProperty(owner, name, {
    configurable: true,
    enumerable: true,
    get() {
      return assigned.get(this ?? window)?.get(name) ?? null;
    },
    set(value) {
      const target = this ?? window;
      const handlers = assigned.get(target) ?? new Map<string, Handler | null>();
      if (!handlers.has(name) && typeof value !== 'function') return;
      if (!handlers.has(name)) listen.call(target, name.slice(2), (event) => call(handlers.get(name), target, event));
      bridge.disownHandler?.(target, name);
      assigned.set(target, handlers.set(name, typeof value === 'function' ? value : null));
    },
  });
}

function call(handler: Handler | null | undefined, target: EventTarget, event: Event): void {
  if (target === window && event instanceof ErrorEvent)
    handler?.call(target, event.message, event.filename, event.lineno, event.colno, event.error);
  else if (handler?.call(target, event) === false) event.preventDefault();
}

/** An attribute's code sees the members of its element, form and document as variables. */
function compile(code: string): (element: Element) => Handler {
  let make = compiled.get(code);
  if (!make) {
    const text = `(function () { with (document) with (arguments[0].form ?? {}) with (arguments[0]) return function (event) {${code}\n}; })`;
    try {
      make = bridge.runScript({ text, url: document.URL, line: lineOf(code) }) as (element: Element) => Handler;
      compiled.set(code, make);
    } catch (error) {
      threw(error);
      return () => () => {};
    }
  }
  return make;
}
