// Computed styles are the slowest thing to read in every engine. Elements that no selector can tell apart share one
// reading, so a board that is rebuilt every frame costs nothing after its first.
import { takeAnimations } from '../world/animations.ts';
import { setup } from '../world/link.ts';
import type { Attributes } from './attributes.ts';
import { roots, touch } from './changes.ts';
import { contentText } from './css.ts';
import { styleRules } from './rules.ts';

export interface Style {
  /** Tells this reading from every other. */
  id: number;
  /** It is out of the flow and takes presses, so it may lie over other things, even unseen. */
  floats: boolean;
  /** Not drawn, and nor is anything inside. */
  gone: boolean;
  /** Not drawn, though something inside may be. */
  invisible: boolean;
  pointer: boolean;
  fontSize: number;
  /** The text of ::before and ::after. */
  before: string;
  after: string;
  inside: Map<string, Style>;
}

const READ_PROPERTIES =
  /(?:^|[;{\s])(?:display|visibility|opacity|cursor|pointer-events|content|animation(?:-name)?)\s*:[^;]*/g;
/** Selectors whose match depends on more than an element and its ancestors' attributes. */
const CONTEXTUAL = /[+~]|:(?:has|nth|first|last|only|empty|checked|target|popover|focus|placeholder)/;
const ALWAYS_TELLING =
  'id class hidden open disabled popover aria-pressed aria-selected aria-checked aria-disabled'.split(' ');
const FAINTEST = 0.05;

let sheetsSeen: unknown[] = [];
let telling = new Set(ALWAYS_TELLING);
let contextual: string[] = [];
let matched = new Map<Element, string>();
let hasPseudoText = false;
let lastId = 0;
let top = blank();

/** The style above the root element. It is a new one whenever earlier readings may be out of date. */
export function topStyle(): Style {
  const sheets: CSSStyleSheet[] = [];
  for (const { styleSheets, adoptedStyleSheets } of roots())
    for (const list of [styleSheets ?? [], adoptedStyleSheets ?? []])
      for (let at = 0; at < list.length; at++) sheets.push(list[at] as CSSStyleSheet);
  if (sheets.length !== sheetsSeen.length || sheets.some((sheet, at) => sheet !== sheetsSeen[at])) learnRules(sheets);
  if (contextual.length > 0) matchContextual();
  // On the wall clock a reading may be taken half-way through a transition.
  if (setup.realTime) top = blank();
  return top;
}

export function usesFocusRules(): boolean {
  return contextual.some((selector) => selector.includes(':focus'));
}

/** For when a rule has been changed in place. */
export function forgetStyles(): void {
  sheetsSeen = [];
  top = blank();
}

/** The attributes that decide how an element is styled, apart from its id. */
export function marksOf(element: Element, attributes: Attributes): string {
  let marks = '';
  for (const name in attributes) {
    const value = attributes[name] ?? '';
    if (name === 'class') marks += ` ${value}`;
    else if (name === 'style') marks += ` ${value.match(READ_PROPERTIES)?.join('').replaceAll(' ', '') ?? ''}`;
    else if (name === 'popover' && setup.layout) marks += element.matches(':popover-open') ? ' :open' : '';
    else if (name !== 'id' && telling.has(name)) marks += ` ${name}=${value}`;
  }
  return marks + (matched.get(element) ?? '');
}

/** `key` is made of its tag, id and marks. */
export function styleOf(element: Element, key: string, parent: Style): Style {
  let style = parent.inside.get(key);
  if (!style) {
    style = read(element, parent);
    parent.inside.set(key, style);
  }
  return style;
}

function read(element: Element, parent: Style): Style {
  takeAnimations();
  const { display, visibility, opacity, cursor, fontSize, position, pointerEvents } = getComputedStyle(element);
  const pseudo = (which: string): string => (hasPseudoText ? pseudoText(getComputedStyle(element, which)) : '');
  return {
    id: ++lastId,
    floats:
      display !== 'none' &&
      /fixed|absolute|sticky/.test(position) &&
      pointerEvents !== 'none' &&
      visibility !== 'hidden',
    gone: display === 'none' || Number.parseFloat(opacity) < FAINTEST,
    invisible: visibility ? visibility !== 'visible' : parent.invisible,
    pointer: cursor ? /pointer|grab|crosshair|cell/.test(cursor) : parent.pointer,
    fontSize: fontSize.endsWith('px') ? Number.parseFloat(fontSize) : parent.fontSize,
    before: pseudo('::before'),
    after: pseudo('::after'),
    inside: new Map(),
  };
}

function pseudoText({ content, display, opacity }: CSSStyleDeclaration): string {
  return display === 'none' || Number.parseFloat(opacity) < FAINTEST ? '' : contentText(content);
}

let rulesText = '';

function learnRules(sheets: CSSStyleSheet[]): void {
  sheetsSeen = sheets;
  const rules = sheets.flatMap(styleRules).filter((rule) => rule.cssText.search(READ_PROPERTIES) !== -1);
  const text = [...new Set(rules.map((rule) => rule.cssText))].join('\n');
  // A component that writes its <style> again on each render has changed nothing.
  if (text === rulesText) return;
  rulesText = text;
  const named = [...text.matchAll(/\[([\w-]+)|attr\(\s*([\w-]+)/g)].map((match) => match[1] ?? match[2] ?? '');
  telling = new Set([...ALWAYS_TELLING, ...named]);
  const selectors = rules.map((rule) => rule.selectorText.replace(/::?(?:before|after)\b/g, ''));
  contextual = [...new Set(selectors.filter((selector) => CONTEXTUAL.test(selector)))];
  hasPseudoText = /[\s;{]content\s*:\s*(?!""|''|none|\s)/.test(text);
  top = blank();
}

function matchContextual(): void {
  const now = new Map<Element, string>();
  contextual = contextual.filter((selector, index) => {
    try {
      for (const root of roots())
        for (const element of root.querySelectorAll(selector)) now.set(element, `${now.get(element) ?? ''} :${index}`);
      return true;
    } catch {
      return false; // The engine cannot match it, so it cannot apply it either.
    }
  });
  for (const element of [...now.keys(), ...matched.keys()])
    if (now.get(element) !== matched.get(element)) touch(element);
  matched = now;
}

function blank(): Style {
  return {
    id: 0,
    floats: false,
    gone: false,
    invisible: false,
    pointer: false,
    fontSize: 16,
    before: '',
    after: '',
    inside: new Map(),
  };
}
