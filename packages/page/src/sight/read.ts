// Makes the part of each element that is new or out of date, from the leaves up.
import { noteFloating } from '../hand/reach-without-layout.ts';
import { setup } from '../world/link.ts';
import { attributesOf } from './attributes.ts';
import { canvasPart, spotControl } from './canvas-view.ts';
import { forEachChild, LOG_ENDS } from './children.ts';
import { claimControls } from './controls.ts';
import { hash, join, NOTHING, type Part, textPart } from './parts.ts';
import { keep, type Seen, seenOf } from './seen.ts';
import { marksOf, type Style, styleOf } from './styles.ts';
import type { Control } from './view.ts';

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
/** A log's lines are at least this long on average, where the cells of a board are not. */
const SHORTEST_LINE = 6;

/** Of the window. */
const LEAST_COVER = 0.03;

const WIDEST_DIGIT_GAP_PX = 12;

const large = new WeakMap<Style, boolean>();

export function readPage(root: Element, top: Style): Part {
  return see(root, 'html', top, '', seenOf(root)).part;
}

function see(element: Element, tag: string, above: Style, place: string, known?: Seen): Seen {
  if (known?.above === above && known.place === place && known.stale !== 'itself' && !(known.stale && known.isLong)) {
    if (known.stale) refresh(known);
    return known;
  }
  const isDrawn = !NEVER_DRAWN.has(tag);
  const attributes = isDrawn ? attributesOf(element) : {};
  const { id = '' } = attributes;
  const marks = marksOf(element, attributes);
  const style = isDrawn ? styleOf(element, `${tag}#${id}${marks}`, above) : above;
  const fresh: Seen = {
    element,
    tag,
    attributes,
    // An id that counts up with every rebuild would make a new control each time, but so rarely that ids win.
    key: id && element.getRootNode() === document ? `#${id}` : place,
    place,
    marks,
    style,
    above,
    part: NOTHING,
    parent: undefined,
    children: undefined,
    listing: (known?.listing ?? 0) + 1,
    listedIn: 0,
    isLong: false,
    holdsControls: false,
    stale: undefined,
  };
  const one = known ? Object.assign(known, fresh) : fresh;
  if (!known) keep(one);
  if (!isDrawn) return one;
  if (style.floats && !setup.layout) noteFloating(element, style);
  if (!style.gone) one.part = partOf(one, list(one));
  else if (mayCover(element, style)) one.part = { ...NOTHING, floating: hash(place, style.id) };
  return one;
}

/** Only something further in has changed, so the page need not be asked about this element. */
function refresh(one: Seen): void {
  one.stale = undefined;
  if (!one.children) return;
  for (const child of one.children)
    if (typeof child !== 'string' && child.stale)
      adopt(one, see(child.element, child.tag, one.style, child.place, child));
  one.part = partOf(one, one.children);
}

function list(one: Seen): (Seen | string)[] {
  const { element, tag, key, style, listing } = one;
  const children: (Seen | string)[] = [];
  let counts: Map<string, number> | undefined;
  const take = (child: Element | string): void => {
    if (typeof child === 'string') return void children.push(child);
    const [name, known] = [child.localName, seenOf(child)];
    counts ??= new Map();
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const wasListed = known?.parent === one && known.listedIn === listing - 1;
    children.push(adopt(one, see(child, name, style, `${key}/${name}[${count}]`, wasListed ? known : undefined)));
  };
  forEachChild(element, tag, take, () => {
    one.isLong = true;
    return isLog(partsIn(one, children));
  });
  one.children = children;
  return children;
}

function adopt(parent: Seen, child: Seen): Seen {
  child.parent = parent;
  child.listedIn = parent.listing;
  return child;
}

/** The parts of the children that are drawn, and of the runs of text between them. */
function partsIn({ element, key, style }: Seen, children: (Seen | string)[]): Part[] {
  const parts: Part[] = [];
  let run = style.before;
  let runs = 0;
  const endRun = (): void => {
    if (run.trim() && !style.invisible) parts.push(textPart(endsOf(run), element, `${key}:${runs++}`, style.fontSize));
    run = '';
  };
  for (const child of children) {
    if (typeof child === 'string') run += child;
    else if (child.part !== NOTHING) {
      endRun();
      parts.push(child.part);
    }
  }
  run += style.after;
  endRun();
  return parts;
}

function partOf(one: Seen, children: (Seen | string)[]): Part {
  const { element, tag, attributes, key, marks, style } = one;
  if (tag === 'canvas') {
    const self = (): Control => ({ ...spotControl(element, key, 0, 0), spot: undefined });
    return { ...canvasPart(element as HTMLCanvasElement, key), self };
  }
  const parts = partsIn(one, children);
  const whole = join(
    isOdometer(parts, element)
      ? [textPart(parts.map(({ text }) => text).join(''), element, `${key}:0`, style.fontSize)]
      : parts,
    tag === 'img' || tag === 'svg' ? element : undefined,
    marks,
  );
  one.holdsControls = whole.controls.length > 0;
  // A drawer may be moved by its inline style. So is many a progress bar, which covers nothing.
  const moved = one.holdsControls ? (attributes.style ?? '') : '';
  if (moved || (style.floats && one.holdsControls) || mayCover(element, style))
    whole.floating += hash(moved, Math.imul(style.id, 0x9e3779b1));
  return claimControls(whole, parts, one);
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
