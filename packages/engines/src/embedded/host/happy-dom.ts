import { constants, createContext } from 'node:vm';
import { VIEWPORT } from '@benchpipe/page';
import * as library from 'happy-dom';
import type { Shims } from '../bridge.ts';
import { type Dom, follow, type Inside } from './dom.ts';

const happy: Inside = library;
const inner: Inside = library.PropertySymbol;

const LOADERS = ['Script', 'Style', 'Link', 'IFrame', 'Image'];

/** By window. A frame's has none, so nothing in a frame is loaded or run. */
const shimsOf = new WeakMap<object, Shims>();
const shims = (node: Inside): Shims | undefined => shimsOf.get(node[inner.window]);

export function happyDom(): Dom {
  // Some classes are on every window, yet not exported.
  const sample = new library.Window();
  const { Element, HTMLScriptElement, HTMLStyleElement, HTMLLinkElement, HTMLAnchorElement } = happy;
  // These load or parse things when they are connected or changed. As plain elements, they do not.
  for (const { prototype } of LOADERS.map((name) => happy[`HTML${name}Element`])) {
    for (const step of [
      inner.connectedToDocument,
      inner.disconnectedFromDocument,
      inner.onSetAttribute,
      inner.onRemoveAttribute,
    ])
      delete prototype[step];
  }
  const attributeSet = (node: Inside, name: string, value: string | null): void =>
    shims(node)?.attributeSet(node[inner.proxy] ?? node, name, value);
  follow(Element.prototype, inner.onSetAttribute, (node, { name, value }) => attributeSet(node, name, value));
  follow(Element.prototype, inner.onRemoveAttribute, (node, { name }) => attributeSet(node, name, null));
  for (const { prototype } of [HTMLStyleElement, HTMLLinkElement, sample.SVGStyleElement]) {
    for (const step of [inner.connectedToDocument, inner.disconnectedFromDocument])
      follow(prototype, step, (node) => shims(node)?.sheetsChanged());
  }
  follow(HTMLScriptElement.prototype, inner.connectedToDocument, (script) => {
    if (script[inner.disableEvaluation]) return;
    script[inner.disableEvaluation] = true;
    shims(script)?.scriptAdded(script);
  });
  delete HTMLAnchorElement.prototype.dispatchEvent;
  completeDispatch();

  return {
    shared: [...Object.values(library), ...Object.values(sample)],
    disownHandler: (target: Inside, name) => target[inner.propertyEventListeners]?.set(name, false),
    open(url, html, prepare) {
      const window = newWindow(url);
      const { happyDOM, location } = window;
      const prepared = prepare(window);
      shimsOf.set(window, prepared);
      window[inner.dispatchError] = prepared.threw;
      Object.defineProperties(location, {
        href: { get: () => hrefOf(location), set: prepared.navigated },
        reload: { value: () => prepared.navigated(location.href.replace(/#.*/, '')) },
      });
      // `open` would drop the listeners that are already on the document.
      Object.assign(window.document, { [inner.isFirstWrite]: true, [inner.isFirstWriteAfterOpen]: true });
      happy.Document.prototype.write.call(window.document, html);
      return () => {
        shimsOf.delete(window);
        return happyDOM.close();
      };
    },
  };
}

/** Adds `window.event`, and what a click does when it lands inside a link or a button. */
function completeDispatch(): void {
  const { dispatchEvent } = happy.EventTarget.prototype;
  happy.EventTarget.prototype.dispatchEvent = function (this: Inside, event: Inside): boolean {
    const window = this[inner.window];
    // It calls this again for each step of the way.
    if (!window || event?.[inner.dispatching]) return dispatchEvent.call(this, event);
    const control = event?.type === 'click' && this.closest?.('a, button');
    const outer = window.event;
    window.event = event;
    const allowed = dispatchEvent.call(this, event);
    window.event = outer;
    if (allowed && control?.localName === 'a') shims(this)?.linkFollowed(control);
    else if (allowed && control && control !== this && control.type === 'submit') control.form?.requestSubmit(control);
    return allowed;
  };
}

function hrefOf(location: Inside): string {
  return Reflect.get(happy.Location.prototype, 'href', location);
}

/**
 * happy-dom's own window stands behind a global object that forwards to it, which is slow, and makes `window` and
 * `globalThis` two things. Its base constructor can adopt an object, so it is handed the global object itself.
 */
function newWindow(url: string): Inside {
  const window: Inside = createContext(constants.DONT_CONTEXTIFY as never);
  const builtIns = Object.getOwnPropertyDescriptors(window);
  const base = new happy.EventTarget();
  const Adopting = class extends library.Window {};
  Object.setPrototypeOf(window, Adopting.prototype);
  Object.assign(Adopting, { [inner.customElementUpgradeTarget]: Object.assign(window, base) });
  new Adopting({ url, ...VIEWPORT, settings: { navigation: { disableMainFrameNavigation: true } } });
  // The shims fire the events of loading, once the modules have run.
  window[inner.readyStateManager].startTask();
  for (const [name, builtIn] of Object.entries(builtIns))
    if (name !== 'console') Object.defineProperty(window, name, builtIn);
  // Dispatching needs private methods, which an adopted object does not get. A stand-in shares the window's listeners.
  const dispatcher = Object.setPrototypeOf(Object.assign(base, { [inner.proxy]: window }), window);
  window.dispatchEvent = happy.EventTarget.prototype.dispatchEvent.bind(dispatcher);
  // The player patches `EventTarget.prototype`, and expects that to hold for nodes and for the window.
  window.EventTarget = happy.EventTarget;
  window.event = undefined;
  delete window.addEventListener;
  for (const name of ['Buffer', 'process', 'global']) delete window[name];
  return window;
}
