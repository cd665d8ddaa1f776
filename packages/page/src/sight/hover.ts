// A scripted pointer sets off no `:hover` rule. Rules that bring up controls are made to follow an attribute instead,
// which the hand sets. Those for colours and tooltips are left alone.
import { roots } from './changes.ts';
import { listensForPresses } from './listeners.ts';
import { styleRules } from './rules.ts';
import { forgetStyles } from './styles.ts';

/** The embedded engines write every `:hover` so. */
export const HOVERED = 'is-hovered';

const REVEALS =
  /display:\s*(?!none|\s)|visibility:\s*visible|opacity:\s*(?:1|0?\.[5-9])|pointer-events:\s*(?:auto|all)/;
const HOST_AND_REST = /^(.*?)(?::hover|\[is-hovered\])([^\s>+~]*)([\s>+~]+\S.*)$/;

interface Reveal {
  root: Document | ShadowRoot;
  /** What must be hovered, and what then shows. */
  host: string;
  shown: string;
}

let reveals: Reveal[] = [];
let sheetsSeen = 0;

/** Called before a look and before a move. */
export function learnHoverRules(): void {
  if (roots().reduce((sum, root) => sum + (root.styleSheets?.length ?? 0), 0) === sheetsSeen) return;
  const sheets = roots().flatMap((root) => [...(root.styleSheets ?? [])].map((sheet) => ({ root, sheet })));
  sheetsSeen = sheets.length;
  reveals = sheets.flatMap(({ root, sheet }) => styleRules(sheet).flatMap((rule) => revealsOf(rule, root)));
  if (reveals.length > 0) forgetStyles();
}

export function hasReveals(): boolean {
  return reveals.length > 0;
}

export function revealsOnHover(element: Element): boolean {
  return reveals.some((reveal) => element.matches(reveal.host) && shownBy(reveal).some(holdsControl));
}

/** Everything that a hover somewhere would bring up. */
export function shownOnHover(): Element[] {
  return reveals.flatMap(shownBy);
}

function revealsOf(rule: CSSStyleRule, root: Reveal['root']): Reveal[] {
  if (!/:hover|is-hovered/.test(rule.selectorText) || !REVEALS.test(rule.cssText)) return [];
  const found = rule.selectorText.split(/,(?![^(]*\))/).flatMap((selector) => {
    const [, before, after, rest] = HOST_AND_REST.exec(selector.trim()) ?? [];
    const host = `${before?.replace(/(^|[\s>+~])$/, '$1*')}${after}`;
    return rest && !/::|:hover|:host|:(?:before|after)/.test(host + rest) ? [{ root, host, shown: host + rest }] : [];
  });
  const sound = found.filter(({ shown }) => isSelector(shown));
  if (sound.length > 0 && rule.selectorText.includes(':hover'))
    rule.selectorText = rule.selectorText.replaceAll(':hover', `[${HOVERED}]`);
  return sound;
}

export function isSelector(text: string): boolean {
  try {
    document.querySelector(text);
    return true;
  } catch {
    return false;
  }
}

function shownBy({ root, shown }: Reveal): Element[] {
  return [...root.querySelectorAll(shown)];
}

function holdsControl(element: Element): boolean {
  const isControl = (one: Element): boolean => one.matches('button, a, [role=button]') || listensForPresses(one);
  return isControl(element) || [...element.querySelectorAll('*')].some(isControl);
}
