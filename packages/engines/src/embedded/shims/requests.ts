// What a browser would fetch for a page's markup and styles.
import { read } from './addresses.ts';
import { allSheets, sheetsChanged } from './css/sheets.ts';
import { provide } from './define.ts';
import { blind, bridge, fire, later, misled } from './link.ts';

const ADDRESSES: Record<string, RegExp> = {
  src: /^(?:img|iframe|frame|embed|audio|video|source|input)$/,
  srcset: /^(?:img|source)$/,
  poster: /^video$/,
  data: /^object$/,
  href: /^(?:link|image|use)$/,
  'xlink:href': /^(?:image|use)$/,
};
const FETCHED_LINKS = /\b(?:preload|modulepreload|prefetch)\b/i;
const CSS_URL = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/gi;
/** A rule asks for its picture only once it applies to something. */
const RULE_POLL_MS = 1000;

let blobs = 0;
const pictures = new WeakMap<Element, 'loading' | 'loaded' | 'broken'>();

export function installRequests(): void {
  provide(URL, {
    createObjectURL: () => `blob:${location.origin}/${++blobs}`,
    revokeObjectURL() {},
  });
  provide(window, {
    // The player answers every other address.
    fetch() {
      misled('fetches a data: or blob: address', 'cannot do');
      return new Promise(() => {});
    },
  });
  provide(HTMLImageElement.prototype, {
    loading: 'auto',
    get complete() {
      return pictures.get(this) !== 'loading';
    },
    async decode() {
      await new Promise<void>((resolve) => bridge.defer(resolve));
      if (pictures.get(this) === 'broken')
        throw new DOMException('The source image cannot be decoded.', 'EncodingError');
    },
  });
}

export function addressSet(element: Element, name: string, value: string): void {
  if (name === 'style') {
    if (value.includes('url(')) bridge.defer(() => element.isConnected && requestUrlsIn(value));
    return;
  }
  if (name === 'srcdoc') blind('has a frame', 'does not load');
  if (!ADDRESSES[name]?.test(element.localName) || value.startsWith('#')) return;
  if (element.localName === 'link') sheetsChanged();
  if (element.localName === 'img') pictures.set(element, 'loading');
  bridge.defer(() => load(element, name === 'srcset' ? (value.trim().split(/\s/)[0] ?? '') : value));
}

export function checkStyleRequests(): void {
  for (const [root, sheet] of allSheets()) {
    sheet.pictures = sheet.pictures.filter(({ selector, value, base }) => {
      const applies = selector === undefined || isOnPage(root, selector);
      if (applies) requestUrlsIn(value, base);
      return !applies;
    });
  }
  later(RULE_POLL_MS, checkStyleRequests);
}

function load(element: Element, address: string): void {
  const tag = element.localName;
  // What lies in a template is not fetched, but `new Image()` and `new Audio()` are.
  if (!element.isConnected && (element.parentNode || !/^(?:img|audio|video)$/.test(tag))) return;
  if (tag === 'link' && !FETCHED_LINKS.test(element.getAttribute('rel') ?? '')) return;
  const found = read(address, 'asset') !== null;
  if (tag === 'img') pictures.set(element, found ? 'loaded' : 'broken');
  if (tag === 'img' || tag === 'link') fire(element, found ? 'load' : 'error');
  else if (tag === 'audio' || tag === 'video')
    for (const type of found ? ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough'] : ['error'])
      fire(element, type);
}

function requestUrlsIn(css: string, base?: string): void {
  for (const [, double, single, bare] of css.matchAll(CSS_URL)) {
    const address = double ?? single ?? bare;
    if (address && !/^(?:#|data:)/i.test(address)) read(address, 'asset', base);
  }
}

function isOnPage(root: Document | ShadowRoot, selector: string): boolean {
  try {
    return root.querySelector(selector) !== null;
  } catch {
    return false;
  }
}
