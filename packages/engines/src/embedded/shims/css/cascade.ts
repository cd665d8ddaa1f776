// The value of one property of one element. Only the rules that set that property are tried, so nothing need be cached.
import { parentOf } from '../define.ts';
import { animationPart, type Declarations, SHORTHAND, split } from './declarations.ts';
import { parseDeclarations, type Rule, type Sheet } from './parse.ts';
import { shadowOf, sheetsOf } from './sheets.ts';

const INHERITED =
  /^(?:--|visibility$|cursor$|pointer-events$|color$|font|line-height$|text-(?:align|transform)$|white-space$)/;
const INITIAL: Record<string, string> = {
  display: 'inline',
  visibility: 'visible',
  opacity: '1',
  position: 'static',
  color: 'rgb(0, 0, 0)',
  overflow: 'visible',
  'background-color': 'transparent',
  'animation-duration': '0s',
  'animation-delay': '0s',
  'animation-iteration-count': '1',
  'transition-duration': '0s',
  ...each('auto', 'cursor pointer-events z-index top right bottom left width height'),
  ...each('none', 'transform translate scale clip-path max-width max-height background-image content animation-name'),
};
/** SVG takes these as attributes too. */
const PRESENTED = /^(?:display|visibility|opacity|cursor|pointer-events|font-size)$/;
const ANIMATED = /^(?:opacity|visibility|transform|translate|scale|max-height|height|top|right|bottom|left)$/;
const DEEPEST_VARIABLE = 8;

const indexes = new WeakMap<Sheet, Map<string, Map<string, [order: number, Rule][]>>>();
const inline = new Map<string, Declarations>();

/** As in Chromium under the player, an animation counts as having ended. */
export function propertyOf(element: Element, name: string, pseudo = '', depth = 0): string {
  const inherited = (): string | undefined => {
    const parent = pseudo ? element : parentOf(element);
    return parent && propertyOf(parent, name, '', depth);
  };
  const written = (ANIMATED.test(name) && endOfAnimation(element, name, pseudo)) || declaredFor(element, name, pseudo);
  const value = written?.includes('var(') ? withVariables(written, element, depth) : written;
  if (value?.startsWith(SHORTHAND)) return animationPart(name, value.slice(SHORTHAND.length));
  if (value && !/^(?:inherit|unset|revert|initial)$/.test(value)) return value;
  const inherits = value === 'inherit' || (value !== 'initial' && INHERITED.test(name));
  return (inherits ? inherited() : undefined) ?? INITIAL[name] ?? '';
}

export function isRendered(element: Element): boolean {
  for (let at: Element | undefined = element; at; at = parentOf(at))
    if (propertyOf(at, 'display') === 'none') return false;
  return element.isConnected;
}

export function keyframesOf(element: Element, name: string): Declarations | undefined {
  return sheetsAround(element)
    .findLast(({ keyframes }) => keyframes.has(name))
    ?.keyframes.get(name);
}

/** The winning declaration's value, with nothing inherited or filled in. */
export function declaredFor(element: Element, name: string, pseudo = ''): string | undefined {
  const own = pseudo ? undefined : inlineOf(element)?.get(name);
  if (own?.important) return own.value;
  const root = element.getRootNode() as ShadowRoot;
  const shadow = shadowOf(element);
  const keys = ['*', element.localName.toLowerCase(), `#${element.getAttribute('id')}`];
  for (const token of element.getAttribute('class')?.split(/\s+/) ?? []) keys.push(`.${token}`);

  const found: { rank: number[]; rule: Rule; host: Element | undefined }[] = [];
  const gather = (sheets: Sheet[], forHost: boolean): void => {
    for (const [at, sheet] of sheets.entries()) {
      const byKey = indexOf(sheet).get(name);
      for (const key of byKey ? keys : []) {
        for (const [order, rule] of byKey?.get(key) ?? []) {
          const important = Number(rule.declarations.get(name)?.important);
          if (rule.pseudo !== pseudo || (rule.selector === '') !== forHost || (own && !important)) continue;
          const origin = at === 0 ? 0 : forHost ? 1 : 2;
          found.push({ rank: [important, origin, rule.weight, at, order], rule, host: forHost ? element : root.host });
        }
      }
    }
  };
  if (element.isConnected) gather(sheetsOf(root), false);
  if (shadow) gather(sheetsOf(shadow), true);
  found.sort((a, b) => b.rank.map((part, at) => part - (a.rank[at] ?? 0)).find(Boolean) ?? 0);
  const winner = found.find(({ rule, host }) => applies(rule, element, host))?.rule.declarations.get(name);
  const presented =
    !pseudo && PRESENTED.test(name) && element instanceof SVGElement ? element.getAttribute(name) : null;
  return (winner ?? own)?.value ?? presented ?? undefined;
}

function applies({ selector, key, host: condition }: Rule, element: Element, host: Element | undefined): boolean {
  try {
    if (condition && !host?.matches(condition)) return false;
    return selector === '' || selector === key || element.matches(selector);
  } catch {
    return false; // A browser drops a rule that it cannot parse.
  }
}

function endOfAnimation(element: Element, name: string, pseudo: string): string | undefined {
  const fills = split(propertyOf(element, 'animation-fill-mode', pseudo), ',');
  if (!fills.some((fill) => /forwards|both/.test(fill))) return undefined;
  return split(propertyOf(element, 'animation-name', pseudo), ',')
    .map(
      (animation, at) =>
        /forwards|both/.test(fills[at % fills.length] ?? '') && keyframesOf(element, animation)?.get(name),
    )
    .findLast((end) => end !== false && end !== undefined)?.value;
}

function withVariables(value: string, element: Element, depth: number): string {
  let filled = value;
  // From the inside out, so that a fallback may hold a variable.
  for (let round = depth; round < DEEPEST_VARIABLE && filled.includes('var('); round++) {
    filled = filled.replace(
      /var\(\s*(--[^\s,)]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)/g,
      (_, variable, fallback = '') => propertyOf(element, variable, '', round + 1) || fallback.trim(),
    );
  }
  return filled;
}

function sheetsAround(element: Element): Sheet[] {
  const shadow = shadowOf(element);
  return [
    ...(element.isConnected ? sheetsOf(element.getRootNode() as ShadowRoot) : []),
    ...(shadow ? sheetsOf(shadow) : []),
  ];
}

function inlineOf(element: Element): Declarations | undefined {
  const text = element.getAttribute('style');
  if (!text) return undefined;
  if (inline.size > 1000) inline.clear();
  if (!inline.has(text)) inline.set(text, parseDeclarations(`${text};`));
  return inline.get(text);
}

/** By property, then by key. */
function indexOf(sheet: Sheet): Map<string, Map<string, [number, Rule][]>> {
  let index = indexes.get(sheet);
  if (index) return index;
  index = new Map();
  for (const [order, rule] of sheet.rules.entries()) {
    for (const name of rule.declarations.keys()) {
      const byKey = index.get(name) ?? new Map<string, [number, Rule][]>();
      if (!byKey.has(rule.key)) byKey.set(rule.key, []);
      byKey.get(rule.key)?.push([order, rule]);
      index.set(name, byKey);
    }
  }
  indexes.set(sheet, index);
  return index;
}

function each(value: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(' ').map((name) => [name, value]));
}
