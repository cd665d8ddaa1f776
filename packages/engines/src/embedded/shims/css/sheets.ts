// Which style sheets apply to the document and to each shadow root.

import { absolute, read } from '../addresses.ts';
import { provide } from '../define.ts';
import { bridge, fire } from '../link.ts';
import { MODAL, POPOVER_OPEN } from '../top-layer.ts';
import { matchesMedia } from './media.ts';
import { parseSheet, type Rule, type Sheet } from './parse.ts';

type Root = Document | ShadowRoot;

/** What a browser's own sheet says about being seen and reached. It lies beneath every layer of the page's. */
const BROWSER_CSS = `@layer browser {
  html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, li, section, article, aside, header, footer, main, nav, form,
    table, tr, details, summary, dialog, fieldset, figure, pre, hr, dl, dt, dd { display: block }
  button, input, select, textarea { display: inline-block; cursor: default; font-size: 13.333px }
  button { background: #efefef }
  h1 { font-size: 2em } h2 { font-size: 1.5em } h3 { font-size: 1.17em } small, sub, sup { font-size: 0.83em }
  a[href] { cursor: pointer } label { cursor: default }
  [${MODAL}], [popover] { position: fixed }
  [hidden], head, script, style, template, datalist, audio:not([controls]), input[type=hidden], dialog:not([open]),
    [popover]:not([${POPOVER_OPEN}]):not(dialog[open]) { display: none }
}`;
const MOST_CACHED = 200;

const parsed = new Map<string, Sheet>();
const owned = new WeakMap<Element, CSSStyleSheet>();
const owners = new WeakMap<Root, Element[]>();
const adopted = new WeakMap<Root, CSSStyleSheet[]>();
const shadows = new WeakMap<Element, ShadowRoot>();
let shadowRoots: ShadowRoot[] = [];
let shadowWatch: MutationObserver;

class CSSStyleSheet {
  disabled = false;
  /** What the rules were made from, before any was inserted. */
  source = '';
  #base = document.baseURI;
  #texts: string[] = [];
  #sheet: Sheet | undefined;

  get sheet(): Sheet {
    this.#sheet ??= sheetOf(this.#texts.join('\n'), this.#base);
    return this.#sheet;
  }

  get cssRules(): Rule[] {
    return this.sheet.rules;
  }

  replaceSync(text: string, base = this.#base): void {
    [this.source, this.#texts, this.#base, this.#sheet] = [text, [text], base, undefined];
  }

  async replace(text: string): Promise<this> {
    this.replaceSync(text);
    return this;
  }

  insertRule(text: string, index = 0): number {
    this.#texts.push(text);
    this.#sheet = undefined;
    return index;
  }
}

let browserSheet: CSSStyleSheet;

export function installSheets(): void {
  browserSheet = new CSSStyleSheet();
  browserSheet.replaceSync(BROWSER_CSS);
  shadowWatch = new MutationObserver(forget);
  provide(window, { CSSStyleSheet });
  for (const owner of [document, ShadowRoot.prototype] as Root[]) {
    provide(owner, {
      // The player learns from these which attributes matter, so the browser's own is among them.
      get styleSheets() {
        return this === document ? [...ownedSheets(this), browserSheet] : ownedSheets(this);
      },
      get adoptedStyleSheets() {
        return adopted.get(this) ?? adopted.set(this, []).get(this);
      },
      set adoptedStyleSheets(sheets) {
        adopted.set(this, [...(sheets ?? [])]);
      },
    });
  }
  for (const { prototype } of [HTMLStyleElement, HTMLLinkElement]) {
    provide(prototype as Element, {
      get sheet() {
        return (this.isConnected && sheetOwnedBy(this)) || null;
      },
    });
  }
  const { attachShadow } = Element.prototype;
  provide(Element.prototype, {
    attachShadow(options: ShadowRootInit) {
      const root = attachShadow.call(this, options);
      shadows.set(this, root);
      if (shadowRoots.push(root) > MOST_CACHED * 5) shadowRoots = shadowRoots.filter((old) => old.isConnected);
      shadowWatch.observe(root, { childList: true });
      return root;
    },
  });
}

export function sheetsChanged(): void {
  owners.delete(document);
}

/** Closed ones too. */
export function shadowOf(element: Element): ShadowRoot | undefined {
  return shadows.get(element);
}

export function roots(): Root[] {
  return [document, ...shadowRoots.filter((root) => root.isConnected)];
}

/** The browser's comes first. */
export function sheetsOf(root: Root): Sheet[] {
  const all = [browserSheet, ...ownedSheets(root), ...(adopted.get(root) ?? [])];
  return all.filter(({ disabled }) => !disabled).map(({ sheet }) => sheet);
}

export function allSheets(): [Root, Sheet][] {
  return roots().flatMap((root) => sheetsOf(root).map((sheet): [Root, Sheet] => [root, sheet]));
}

function forget(records: MutationRecord[]): void {
  for (const { target } of records) owners.delete(target as Root);
}

function ownedSheets(root: Root): CSSStyleSheet[] {
  if (root !== document) forget(shadowWatch.takeRecords());
  if (!owners.has(root)) owners.set(root, [...root.querySelectorAll('style, link')]);
  return (owners.get(root) ?? []).flatMap((owner) => sheetOwnedBy(owner) ?? []);
}

function sheetOwnedBy(owner: Element): CSSStyleSheet | undefined {
  const isLink = owner.localName === 'link';
  const source = isLink
    ? /^stylesheet$/i.test(owner.getAttribute('rel') ?? '') && owner.getAttribute('href')
    : (owner.textContent ?? '');
  if (source === null || source === false) return undefined;
  let sheet = owned.get(owner);
  if (sheet?.source !== source) {
    sheet = new CSSStyleSheet();
    const text = isLink ? read(source, 'style') : source;
    sheet.replaceSync(
      matchesMedia(owner.getAttribute('media') ?? '') ? (text ?? '') : '',
      isLink ? absolute(source) : undefined,
    );
    owned.set(owner, Object.assign(sheet, { source }));
    if (isLink) bridge.defer(() => fire(owner, text === null ? 'error' : 'load'));
  }
  return sheet;
}

/** A component may write the same <style> again on each render. */
function sheetOf(text: string, base: string): Sheet {
  if (parsed.size > MOST_CACHED) parsed.clear();
  const key = `${base} ${text}`;
  if (!parsed.has(key)) parsed.set(key, parseSheet(text, base));
  return parsed.get(key) as Sheet;
}
