import { noteFloating } from '../hand/reach-without-layout.ts';
import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { drawings } from './canvas.ts';
import { canvasPart, repaintedCanvases, spotControl } from './canvas-view.ts';
import { changeCount, parentOf, pathOf, shadowOf, takeTouched, touch } from './changes.ts';
import { claimControls, doubtfulControls } from './controls.ts';
import { learnHoverRules } from './hover.ts';
import { hash, join, NOTHING, type Part, textPart } from './parts.ts';
import { marksOf, type Style, styleOf, topStyle } from './styles.ts';
import type { Control, View } from './view.ts';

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
/** Only a browser tells us of a handler that is assigned, as in `button.onclick = ...`. Elsewhere all is read again this often. */
const REREAD_MS = 10_000;
/** A page with more is read only this far. */
const MOST_CHILDREN = 600;
/** Of a log that keeps growing, only this many nodes or letters are read at each end. */
const LOG_ENDS = { nodes: 12, letters: 1500 };
/** Its lines are at least this long on average, where the cells of a board are not. */
const SHORTEST_LINE = 6;

/** Of the window. */
const LEAST_COVER = 0.03;

const WIDEST_DIGIT_GAP_PX = 12;

const large = new WeakMap<Style, boolean>();
let seen = new WeakMap<Node, { part: Part; above: Style; key: string }>();
let rereadAt = 0;
let last: { part: Part; view: View; atMs?: number; changes?: number } | undefined;

/** What is on show now. */
export function look(): View {
  if (last && last.atMs === now() && last.changes === changeCount() && drawings.size === 0) return last.view;
  learnHoverRules();
  const top = topStyle();
  if (now() >= rereadAt && !setup.layout) {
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
  Object.assign(last, { atMs: now(), changes: changeCount() });
  return last.view;
}

/** Changes when something that may cover a control has come, gone or moved, as of the last look. */
export function coverage(): number {
  return last?.part.floating ?? 0;
}

/** Any element as something to aim at, if the last look found it on show. */
export function asControl(element: Element): Control | undefined {
  return pathOf(element).every((at) => seen.get(at)?.part.self) ? seen.get(element)?.part.self?.() : undefined;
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
  if (style.gone) return mayCover(element, style) ? { ...NOTHING, floating: hash(place, style.id) } : NOTHING;

  // An id that counts up with every rebuild would make a new control each time, but so rarely that ids win.
  const key = element.id && element.getRootNode() === document ? `#${element.id}` : place;
  const parts: Part[] = [];
  const counts: Record<string, number> = {};
  let run = style.before;
  let runs = 0;
  const endRun = (): void => {
    if (run.trim() && !style.invisible) parts.push(textPart(endsOf(run), element, `${key}:${runs++}`, style.fontSize));
    run = '';
  };
  for (const child of childrenOf(element, tag, () => isLog(parts))) {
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
  if (tag === 'canvas') {
    const self = (): Control => spotControl(element, key, 0, 0);
    return { ...canvasPart(element as HTMLCanvasElement, key), self: () => ({ ...self(), spot: undefined }) };
  }
  const whole = join(
    isOdometer(parts, element)
      ? [textPart(parts.map(({ text }) => text).join(''), element, `${key}:0`, style.fontSize)]
      : parts,
    element,
    marks,
  );
  // A drawer may be moved by its inline style. So is many a progress bar, which covers nothing.
  const moved = whole.controls.length > 0 ? (element.getAttribute('style') ?? '') : '';
  if (moved || (style.floats && whole.controls.length > 0) || mayCover(element, style))
    whole.floating += hash(moved, Math.imul(style.id, 0x9e3779b1));
  return claimControls(whole, parts, { element, key, place, marks, style, above });
}

/** A toast or a sparkle covers little, and not for long. Elements of one style are measured once. */
function mayCover(element: Element, style: Style): boolean {
  if (!style.floats || !setup.layout) return style.floats;
  if (!large.has(style)) {
    const { width, height } = element.getBoundingClientRect();
    large.set(style, width * height >= LEAST_COVER * innerWidth * innerHeight);
  }
  return large.get(style) === true;
}

/** One number written with an element for each digit. */
function isOdometer(parts: Part[], parent: Element): boolean {
  const digit = ({ text, controls, kind }: Part): boolean =>
    /^[\d.,]$/.test(text) && controls.length === 0 && kind !== 'td';
  return (
    parts.length > 1 &&
    parts.length < 12 &&
    parts.every(digit) &&
    isRow(parent) &&
    parts.every(({ self }) => self && getComputedStyle(self().element).cursor !== 'pointer')
  );
}

/** Its children stand close together, where a column or a spaced row of one-digit numbers is several numbers. */
function isRow(parent: Element): boolean {
  const { display, flexDirection, justifyContent } = getComputedStyle(parent);
  const first = getComputedStyle(parent.firstElementChild ?? parent);
  if (display.includes('grid') || justifyContent.startsWith('space')) return false;
  if (
    [first.paddingLeft, first.marginLeft, first.marginRight].some((gap) => Number.parseFloat(gap) > WIDEST_DIGIT_GAP_PX)
  )
    return false;
  return display.includes('flex')
    ? !flexDirection.startsWith('column')
    : first.display !== 'block' || /left|right/.test(first.float);
}

/** Lines of text with nothing to press. */
function isLog(parts: Part[]): boolean {
  const letters = parts.reduce((sum, { text }) => sum + text.length, 0);
  return letters >= SHORTEST_LINE * LOG_ENDS.nodes && parts.every(({ controls }) => controls.length === 0);
}

function endsOf(text: string): string {
  const { letters } = LOG_ENDS;
  return text.length > 2 * letters ? `${text.slice(0, letters)} … ${text.slice(-letters)}` : text;
}

/** `skipsMiddle` is asked when the first few have been read, and only where there are many. */
function* childrenOf(element: Element, tag: string, skipsMiddle: () => boolean): Generator<Node> {
  if (tag === 'canvas' || tag === 'select' || tag === 'textarea') return;
  const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  if (assigned.length > 0) return yield* assigned;
  const parent = shadowOf(element) ?? element;
  const folded = tag === 'details' && !element.hasAttribute('open');
  const { nodes } = LOG_ENDS;
  for (let child = parent.firstChild, at = 0; child && at < MOST_CHILDREN; child = child.nextSibling, at++) {
    if (
      at === nodes &&
      parent.childElementCount > 3 * nodes &&
      tag !== 'body' &&
      skipsMiddle() &&
      !parent.querySelector('button')
    )
      child = parent.childNodes[parent.childNodes.length - nodes] ?? child;
    if (!folded || (child as Element).localName === 'summary') yield child;
  }
}

function ownText(element: Element, tag: string): string {
  if (tag === 'select') return (element as HTMLSelectElement).selectedOptions[0]?.textContent ?? '';
  if (tag !== 'input' && tag !== 'textarea') return '';
  const { type, value } = element as HTMLInputElement;
  return ['checkbox', 'radio', 'range', 'password', 'file', 'color', 'hidden'].includes(type) ? '' : value;
}
