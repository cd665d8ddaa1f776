import { createRequire } from 'node:module';
import { VIEWPORT } from '@benchpipe/page';
import type { Shims } from '../bridge.ts';
import { type Dom, follow, type Inside, type PageWindow } from './dom.ts';

const load = createRequire(import.meta.url);
const living = (path: string): Inside => load(`jsdom/lib/jsdom/living/${path}.js`);
const element = (name: string): Inside => living(`nodes/${name}-impl`).implementation.prototype;

/** By document. A frame's has none, so nothing in a frame is loaded or run. */
const shimsOf = new WeakMap<object, Shims>();

export function jsdom(): Dom {
  const { implForWrapper, wrapperForImpl } = load('jsdom/lib/generated/idl/utils.js');
  // Before jsdom itself is loaded, because its modules take their own copies of this function.
  const navigation = living('window/navigation');
  const { navigate } = navigation;
  navigation.navigate = (window: Inside, url: Inside, flags: Inside): void => {
    const href: string = serialize(url);
    const sameDocument =
      !flags.reloadTriggered && href.includes('#') && href.split('#')[0] === window.location.href.split('#')[0];
    if (sameDocument) navigate(window, url, flags);
    else shimsOf.get(implForWrapper(window._document))?.navigated(href);
  };
  const serialize = createRequire(load.resolve('jsdom'))('whatwg-url').serializeURL;
  const { JSDOM, VirtualConsole } = load('jsdom') as typeof import('jsdom');
  const shims = (node: Inside): Shims | undefined => shimsOf.get(node._ownerDocument);

  element('HTMLScriptElement')._eval = function (this: Inside): void {
    if (this._alreadyStarted || !this._attached || !(this.text || this.hasAttributeNS(null, 'src'))) return;
    this._alreadyStarted = true;
    shims(this)?.scriptAdded(wrapperForImpl(this));
  };
  element('HTMLScriptElement')._fetchExternalScript = element('HTMLScriptElement')._eval;
  element('HTMLStyleElement')._updateAStyleBlock = function (this: Inside): void {
    shims(this)?.sheetsChanged();
  };
  for (const step of ['_attach', '_detach'])
    follow(element('HTMLLinkElement'), step, (link) => shims(link)?.sheetsChanged());
  // By way of the window, which a template's content belongs to before it belongs to the document.
  follow(element('Element'), '_attrModified', (node, name, value) =>
    shimsOf.get(implForWrapper(node._globalObject._document ?? {}))?.attributeSet(wrapperForImpl(node), name, value),
  );
  for (const name of ['HTMLElement', 'SVGElement', 'HTMLBodyElement'])
    element(name)._globalEventChanged = (): void => {};
  element('HTMLAnchorElement')._followAHyperlink = function (this: Inside): void {
    shims(this)?.linkFollowed(wrapperForImpl(this));
  };
  element('HTMLFormElement')._doRequestSubmit = function (this: Inside, submitter: Inside): void {
    if (this.isConnected) wrapperForImpl(this).requestSubmit(wrapperForImpl(submitter));
  };

  return {
    shared: [],
    open(url, html, prepare) {
      const { window } = new JSDOM(html, {
        url,
        runScripts: 'dangerously',
        pretendToBeVisual: true,
        virtualConsole: new VirtualConsole(),
        beforeParse(window) {
          const document = implForWrapper(window.document);
          // The shims fire the events of loading, once the modules have run.
          document.close = (): void => {};
          Object.assign(window, { innerWidth: VIEWPORT.width, innerHeight: VIEWPORT.height });
          closers.set(window, window.close);
          shimsOf.set(document, prepare(window as unknown as PageWindow));
        },
      });
      return () => {
        shimsOf.delete(implForWrapper(window.document));
        closers.get(window)?.call(window);
      };
    },
  };
}

/** The page may have a `close` of its own by the end. */
const closers = new WeakMap<object, () => void>();
