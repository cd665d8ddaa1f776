import { noteFloating } from '../hand/reach-without-layout.ts';
import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { canvasPart, repaintedCanvases } from './canvas-view.ts';
import { parentOf, shadowOf, takeTouched, touch } from './changes.ts';
import { claimControls, doubtfulControls } from './controls.ts';
import { hash, join, NOTHING, type Part, textPart } from './parts.ts';
import { marksOf, type Style, styleOf, topStyle } from './styles.ts';
import type { View } from './view.ts';

const NEVER_DRAWN = new Set([
  'script',
  'style',
  'head',
  'template',
  'noscript',
  'title',
  'desc',
  'defs',
  'symbol',
  'link',
]);
/** A handler that is assigned, as in `button.onclick = ...`, is no mutation. Everything is read again this often. */
const REREAD_MS = 10_000;
/** A page with more is read only this far. */
const MOST_CHILDREN = 600;

let seen = new WeakMap<Node, { part: Part; above: Style; key: string }>();
let rereadAt = 0;
let last: { part: Part; view: View } | undefined;

/** What is on show now. */
export function look(): View {
  const top = topStyle();
  if (now() >= rereadAt) {
    seen = new WeakMap();
    rereadAt = now() + REREAD_MS;
  }
  for (const canvas of repaintedCanvases()) touch(canvas);
  for (const node of takeTouched()) for (let at: Node | undefined = node; at; at = parentOf(at)) seen.delete(at);

  const part = document.documentElement ? see(document.documentElement, top, '') : NOTHING;
  if (part !== last?.part) {
    const controls = [...part.controls, ...doubtfulControls(part)];
    last = {
      part,
      view: { text: part.text, controls, readings: [...part.readings, ...part.unnamed.map(({ reading }) => reading)] },
    };
  }
  return last.view;
}

/** Changes when something that may cover a control has come, gone or moved, as of the last look. */
export function coverage(): number {
  return last?.part.floating ?? 0;
}

function see(element: Element, above: Style, key: string): Part {
  const known = seen.get(element);
  if (known?.above === above && known.key === key) return known.part;
  const part = read(element, above, key);
  seen.set(element, { part, above, key });
  return part;
}

function read(element: Element, above: Style, place: string): Part {
  const tag = element.localName;
  if (NEVER_DRAWN.has(tag)) return NOTHING;
  const marks = marksOf(element);
  const style = styleOf(element, marks, above);
  if (style.floats && !setup.layout) noteFloating(element, style);
  if (style.gone) return style.floats ? { ...NOTHING, floating: hash(place, style.id) } : NOTHING;

  // An id that counts up with every rebuild would make a new control each time, but so rarely that ids win.
  const key = element.id && element.getRootNode() === document ? `#${element.id}` : place;
  const parts: Part[] = [];
  const counts: Record<string, number> = {};
  let run = style.before;
  let runs = 0;
  const endRun = (): void => {
    if (run.trim() && !style.invisible) parts.push(textPart(run, element, `${key}:${runs++}`, style.fontSize));
    run = '';
  };
  for (const child of childrenOf(element, tag)) {
    if (child.nodeType === 3) run += child.nodeValue;
    else if (child.nodeType === 1) {
      const name = (child as Element).localName;
      counts[name] = (counts[name] ?? 0) + 1;
      const part = see(child as Element, style, `${key}/${name}[${counts[name]}]`);
      if (part === NOTHING) continue;
      endRun();
      parts.push(part);
    }
  }
  run += style.after + ownText(element, tag);
  endRun();
  if (tag === 'canvas') return canvasPart(element as HTMLCanvasElement, key);
  const whole = join(
    isOdometer(parts) ? [textPart(parts.map(({ text }) => text).join(''), element, `${key}:0`, style.fontSize)] : parts,
    element,
    marks,
  );
  // A drawer may be moved by its inline style. So is many a progress bar, which covers nothing.
  const moved = whole.controls.length > 0 ? (element.getAttribute('style') ?? '') : '';
  if (style.floats || moved) whole.floating += hash(moved, Math.imul(style.id, 0x9e3779b1));
  return claimControls(whole, parts, { element, key, place, marks, style, above });
}

/** One number written with an element for each digit. */
function isOdometer(parts: Part[]): boolean {
  const digit = ({ text, controls, kind }: Part): boolean =>
    /^[\d.,]$/.test(text) && controls.length === 0 && kind !== 'td';
  return (
    parts.length > 1 &&
    parts.length < 12 &&
    parts.every(digit) &&
    parts.every(({ self }) => self && getComputedStyle(self().element).cursor !== 'pointer')
  );
}

function childrenOf(element: Element, tag: string): Node[] {
  if (tag === 'canvas' || tag === 'select' || tag === 'textarea') return [];
  const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const children: Node[] = [];
  for (
    let child = (shadowOf(element) ?? element).firstChild;
    child && children.length < MOST_CHILDREN;
    child = child.nextSibling
  ) {
    children.push(child);
  }
  const folded = tag === 'details' && !element.hasAttribute('open');
  return folded ? children.filter((child) => (child as Element).localName === 'summary') : children;
}

function ownText(element: Element, tag: string): string {
  if (tag === 'select') return (element as HTMLSelectElement).selectedOptions[0]?.textContent ?? '';
  if (tag !== 'input' && tag !== 'textarea') return '';
  const { type, value } = element as HTMLInputElement;
  return ['checkbox', 'radio', 'range', 'password', 'file', 'color', 'hidden'].includes(type) ? '' : value;
}
