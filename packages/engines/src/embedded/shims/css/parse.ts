// Style sheets as flat lists of rules. The engines' own know nothing of nesting, layers, shadow roots or the viewport.
import { specificity, specificityToNumber } from 'parsel-js';
import { compile, type Element as Parsed } from 'stylis';
import { absolute, read } from '../addresses.ts';
import { withStates } from '../top-layer.ts';
import { type Declarations, declare } from './declarations.ts';
import { matchesMedia } from './media.ts';

export interface Rule {
  /** Without its pseudo-element. It is empty for a rule about the shadow host itself. */
  selector: string;
  /** What the shadow host must match, for a selector that begins with `:host`. */
  host?: string;
  pseudo: string;
  /** An id (`#a`), class (`.a`) or tag that a match must have, or `*`. */
  key: string;
  weight: number;
  declarations: Declarations;
  /** As the CSS object model has them, which is how the player reads a sheet. */
  selectorText: string;
  cssText: string;
}

export interface Sheet {
  rules: Rule[];
  /** How each animation ends, by name. */
  keyframes: Map<string, Declarations>;
  /** Values with a `url()`, and what must be on the page for them to be fetched. */
  pictures: { selector?: string; value: string; base: string }[];
}

/** Above any specificity. */
const LAYER_WEIGHT = 1e6;
const MOST_IMPORTS = 4;

export function parseSheet(text: string, base: string): Sheet {
  const sheet: Sheet = { rules: [], keyframes: new Map(), pictures: [] };
  const layers: string[] = [];
  const add = (nodes: Parsed[], url: string, bonus: number, depth: number): void => {
    for (const node of nodes) {
      const { type, value } = node;
      const children = childrenOf(node);
      const condition = value.slice(type.length).trim();
      if (type === 'rule') addRule(sheet, node, url, bonus);
      else if (
        type === '@media'
          ? matchesMedia(condition)
          : type === '@container' || (type === '@supports' && !/^not\b/.test(condition))
      )
        add(children, url, bonus, depth);
      else if (type === '@layer') {
        layers.push(...condition.split(/[,;\s]+/));
        add(children, url, (layers.indexOf(condition) - 1000) * LAYER_WEIGHT, depth);
      } else if (type.endsWith('keyframes')) {
        const last = children.filter(({ props }) => [props].flat().some((at) => at === 'to' || at === '100%'));
        sheet.keyframes.set(condition, declarationsOf(last.flatMap(childrenOf)));
      } else if (type === '@font-face') {
        const source = /url\([^)]*\)/.exec(declarationsOf(children).get('src')?.value ?? '')?.[0];
        if (source) sheet.pictures.push({ value: source, base: url });
      } else if (type === '@import' && depth < MOST_IMPORTS) {
        const [, quoted, bare] = /["']([^"']+)|url\(\s*([^)\s]+)/.exec(condition.replace(/url\(\s*(?=["'])/, '')) ?? [];
        const address = absolute(quoted ?? bare ?? '', url);
        add(compile(read(address, 'style') ?? ''), address, bonus, depth + 1);
      }
    }
  };
  add(compile(text), base, 0, 0);
  return sheet;
}

export function parseDeclarations(text: string): Declarations {
  return declarationsOf(compile(text));
}

function childrenOf({ children }: Parsed): Parsed[] {
  return Array.isArray(children) ? children : [];
}

function declarationsOf(nodes: Parsed[]): Declarations {
  const declarations: Declarations = new Map();
  for (const { type, props, children } of nodes)
    if (type === 'decl') declare(declarations, String(props), String(children));
  return declarations;
}

function addRule(sheet: Sheet, node: Parsed, base: string, bonus: number): void {
  const declarations = declarationsOf(childrenOf(node));
  const body = [...declarations].map(([name, { value }]) => `${name}: ${value};`).join(' ');
  for (const written of declarations.size > 0 ? [node.props].flat() : []) {
    // No real pointer ever rests on a page, in any engine. The player marks what it hovers.
    const selectorText = withStates(written)
      .replace(/:hover\b/g, '[is-hovered]')
      .replace(/:active\b/g, '[is-never]');
    const [, subject = '', pseudo = ''] = /^(.*?)(?:::?(before|after))?$/s.exec(selectorText) ?? [];
    if (subject.includes('::')) continue;
    const [, isHosted, host = '*', inside = ''] = /^(:host)(?:\((.*?)\)(?=[\s>]|$))?\s*>?\s*(.*)$/s.exec(subject) ?? [];
    const selector = isHosted ? inside : subject.replace(/(^|[\s>+~])$/, '$1*');
    sheet.rules.push({
      selector,
      host: isHosted && host,
      pseudo,
      key: keyOf(selector),
      weight: bonus + weightOf(written),
      declarations,
      selectorText,
      cssText: `${selectorText} { ${body} }`,
    });
    if (/url\(\s*["']?(?!["']|data:|#)/i.test(body))
      sheet.pictures.push({ selector: selector || undefined, value: body, base });
  }
}

function keyOf(selector: string): string {
  let bare = selector.replace(/\[[^\]]*\]/g, ':x');
  while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, '');
  const last = bare.split(/[\s>+~]/).at(-1) ?? '';
  if (selector.includes('\\')) return '*';
  return /[#.][^#.:]+/.exec(last)?.[0] ?? /^[\w-]+/.exec(last)?.[0].toLowerCase() ?? '*';
}

function weightOf(selector: string): number {
  try {
    return specificityToNumber(specificity(selector), 100);
  } catch {
    return 0; // It will match nothing.
  }
}
