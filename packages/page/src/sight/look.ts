import { noteFloating } from '../hand/reach-without-layout.ts';
import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { attributesOf } from './attributes.ts';
import { drawings } from './canvas.ts';
import { canvasPart, repaintedCanvases, spotControl } from './canvas-view.ts';
import { changeCount, parentOf, pathOf, takeTouched, touch } from './changes.ts';
import { forEachChild, LOG_ENDS } from './children.ts';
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
/** A log's lines are at least this long on average, where the cells of a board are not. */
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
  const forgotten = new Set<Node>();
  for (const node of takeTouched()) forget(node, forgotten);

  const part = document.documentElement ? see(document.documentElement, 'html', top, '') : NOTHING;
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
export function shownControl(element: Element): Control | undefined {
  return pathOf(element).every((at) => seen.get(at)?.part.self) ? seen.get(element)?.part.self?.() : undefined;
}

/** It and all that holds it must be read again. */
function forget(node: Node, forgotten: Set<Node>): void {
  for (let at: Node | undefined = node; at && !forgotten.has(at); at = parentOf(at)) {
    forgotten.add(at);
    seen.delete(at);
  }
}

function see(element: Element, tag: string, above: Style, key: string): Part {
  const known = seen.get(element);
  if (known?.above === above && known.key === key) return known.part;
  const part = read(element, tag, above, key);
  seen.set(element, { part, above, key });
  return part;
}

function read(element: Element, tag: string, above: Style, place: string): Part {
  if (NEVER_DRAWN.has(tag)) return NOTHING;
  const attributes = attributesOf(element);
  const { id = '' } = attributes;
  const marks = marksOf(element, attributes);
  const style = styleOf(element, `${tag}#${id}${marks}`, above);
  if (style.floats && !setup.layout) noteFloating(element, style);
  if (style.gone) return mayCover(element, style) ? { ...NOTHING, floating: hash(place, style.id) } : NOTHING;

  // An id that counts up with every rebuild would make a new control each time, but so rarely that ids win.
  const key = id && element.getRootNode() === document ? `#${id}` : place;
  const parts: Part[] = [];
  const counts: Record<string, number> = {};
  let run = style.before;
  let runs = 0;
  const endRun = (): void => {
    if (run.trim() && !style.invisible) parts.push(textPart(endsOf(run), element, `${key}:${runs++}`, style.fontSize));
    run = '';
  };
  const take = (child: Element | string): void => {
    if (typeof child === 'string') {
      run += child;
      return;
    }
    const name = child.localName;
    counts[name] = (counts[name] ?? 0) + 1;
    const part = see(child, name, style, `${key}/${name}[${counts[name]}]`);
    if (part === NOTHING) return;
    endRun();
    parts.push(part);
  };
  forEachChild(element, tag, take, () => isLog(parts));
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
    tag === 'img' || tag === 'svg' ? element : undefined,
    marks,
  );
  // A drawer may be moved by its inline style. So is many a progress bar, which covers nothing.
  const moved = whole.controls.length > 0 ? (attributes.style ?? '') : '';
  if (moved || (style.floats && whole.controls.length > 0) || mayCover(element, style))
    whole.floating += hash(moved, Math.imul(style.id, 0x9e3779b1));
  return claimControls(whole, parts, { element, tag, attributes, key, place, marks, style, above });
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

function ownText(element: Element, tag: string): string {
  if (tag === 'select') return (element as HTMLSelectElement).selectedOptions[0]?.textContent ?? '';
  if (tag !== 'input' && tag !== 'textarea') return '';
  const { type, value } = element as HTMLInputElement;
  return ['checkbox', 'radio', 'range', 'password', 'file', 'color', 'hidden'].includes(type) ? '' : value;
}
