// Which elements are controls, and which text goes with each.
import type { Attributes } from './attributes.ts';
import { revealsOnHover } from './hover.ts';
import { listensForPresses } from './listeners.ts';
import type { Part } from './parts.ts';
import type { Style } from './styles.ts';
import type { Control, Reading } from './view.ts';

const NATIVE = new Set(['button', 'summary', 'select', 'input']);
const CELLS = new Set(['td', 'g', 'rect', 'polygon', 'circle', 'img']);
const ROLES = /^(?:button|tab|link|menuitem\w*|option|radio|checkbox|switch|gridcell)$/;
const PRESSED_INPUTS = /^(?:button|submit|reset|image|checkbox|radio)$/;
const FEWEST_CELLS = 3;
const LONGEST_ROW = 220;

export interface Placed {
  element: Element;
  tag: string;
  attributes: Attributes;
  key: string;
  /** Its path from its parent, which is its key too unless it has an id. */
  place: string;
  marks: string;
  style: Style;
  above: Style;
}

/** Completes an element's part with the controls that it is, holds or listens for. */
export function claimControls(whole: Part, children: Part[], placed: Placed): Part {
  const { element, tag, attributes, style, above } = placed;
  const self = (): Control => describe(whole, placed);
  whole.self = self;
  whole.kind = /\S+/.exec(attributes.class ?? '')?.[0] ?? (CELLS.has(tag) || tag.includes('-') ? tag : undefined);
  if (tag === 'html' || tag === 'body') return withCells(withRows(whole, children), children);
  if (isNative(element, tag))
    return style.invisible ? whole : withControl({ ...whole, controls: [], candidates: [] }, self());

  withCells(withRows(whole, children), children);
  const listens = listensForPresses(element, attributes);
  const inviting =
    (style.pointer && !above.pointer) ||
    ROLES.test(attributes.role ?? '') ||
    attributes.draggable === 'true' ||
    revealsOnHover(element);
  if (listens && whole.candidates.length > 0) {
    whole.controls.push(...whole.candidates);
    whole.candidates = [];
    if (!inviting) return whole;
  }
  if (style.invisible) return whole;
  // A list that listens for its rows is no control, but a backdrop that closes its dialog is.
  if (!inviting && !style.floats && whole.controls.length > 1) return whole;
  if (listens || inviting || isLabelOfHiddenInput(element, tag, whole)) return withControl(whole, self());
  if (
    whole.controls.length === 0 &&
    whole.candidates.length < 2 &&
    Object.keys(attributes).some((name) => name.startsWith('data-'))
  ) {
    whole.candidates = [self()];
  }
  return whole;
}

export function isPageListening(): boolean {
  return [window, document, document.documentElement, document.body].some(
    (target) => target && listensForPresses(target),
  );
}

/** The candidates that only a listener on the whole page could be handling. */
export function doubtfulControls(root: Part): Control[] {
  const body = root.controls.length === 0 ? root.self?.() : undefined;
  return [...root.candidates, ...(body ? [body] : [])].map((control) => ({ ...control, doubtful: true }));
}

function isNative(element: Element, tag: string): boolean {
  if (tag === 'input') return PRESSED_INPUTS.test((element as HTMLInputElement).type);
  return NATIVE.has(tag) || (tag === 'a' && element.hasAttribute('href'));
}

function isLabelOfHiddenInput(element: Element, tag: string, whole: Part): boolean {
  return (
    tag === 'label' &&
    whole.controls.length === 0 &&
    PRESSED_INPUTS.test((element as HTMLLabelElement).control?.getAttribute('type') ?? '')
  );
}

function withControl(whole: Part, control: Control): Part {
  if (whole.controls.length > 0)
    return { ...whole, controls: [...whole.controls, { ...control, doubtful: whole.controls.length > 1 }] };
  const readings = inside('control', [...whole.readings, ...whole.unnamed.map(({ reading }) => reading)]);
  return { ...whole, controls: [control], candidates: [], readings, unnamed: [], floating: 0 };
}

function describe(
  { text, looks, controls }: Part,
  { element, tag, attributes, key, place, marks, above }: Placed,
): Control {
  const title = attributes['aria-label'] ?? attributes.title ?? attributes.alt ?? '';
  const label = controls.some((other) => other.element !== element) && text.length > LONGEST_ROW ? '' : text;
  const input = (tag === 'label' && (element as HTMLLabelElement).control) || element;
  return {
    key,
    group: place.replace(/\[\d+\]/g, ''),
    element,
    label: label || title,
    around: title && label && title !== label ? `${label} ${title}` : label || title,
    marks: (input as HTMLInputElement).checked ? `${marks} :checked` : marks,
    looks,
    surroundings: above.id,
    // A page may set `disabled` on a div, where it does nothing.
    disabled: 'disabled' in attributes && (element as HTMLButtonElement).disabled === true,
  };
}

/** Children built alike are the cells of a board, which a listener above may handle. */
function withCells(whole: Part, children: Part[]): Part {
  if (children.length < FEWEST_CELLS) return whole;
  const counts = new Map<string | undefined, number>();
  for (const { kind } of children) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const isCell = ({ kind, controls, candidates }: Part): boolean =>
    kind !== undefined && controls.length === 0 && candidates.length < 2 && (counts.get(kind) ?? 0) >= FEWEST_CELLS;
  if (children.some(isCell))
    whole.candidates = children.flatMap((child) => (child.self && isCell(child) ? [child.self()] : child.candidates));
  return whole;
}

/** Gives a control the text of the row that it has to itself, or else of the loose text beside it. */
function withRows(whole: Part, children: Part[]): Part {
  const [only] = whole.controls;
  if (!only) return whole;
  if (whole.controls.length === 1) {
    if (whole.text.length > LONGEST_ROW || whole.text === only.label) return whole;
    // A row is no bigger than it needs to be to hold a price.
    if (!/\d/.test(only.around) || only.around === only.label) {
      whole.controls = [{ ...only, around: whole.text }];
      whole.readings = inside('row', whole.readings);
    }
    return whole;
  }
  if (!children.some(({ text, controls }) => controls.length === 0 && /\d/.test(text))) return whole;
  // Text between two controls goes with the next one, unless the last control has text after it.
  const textFollows = /\d/.test(
    looseText(children.slice(children.findLastIndex(({ controls }) => controls.length > 0) + 1)),
  );
  whole.controls = children.flatMap((child, at) => {
    const [control] = child.controls;
    if (!control || child.controls.length > 1 || /\d/.test(control.around)) return child.controls;
    const sides = [
      looseText(children.slice(at + 1, at + 9)),
      looseText(children.slice(Math.max(0, at - 8), at).reverse()),
    ];
    const beside = (textFollows ? sides : sides.reverse()).find((text) => /\d/.test(text));
    return beside ? [{ ...control, around: `${control.around} ${beside}` }] : child.controls;
  });
  return whole;
}

function looseText(siblings: Part[]): string {
  let text = '';
  for (const sibling of siblings) {
    if (sibling.controls.length > 0 || text.length + sibling.text.length > LONGEST_ROW / 2) break;
    text += ` ${sibling.text}`;
  }
  return text.trim();
}

function inside(within: Reading['within'], readings: Reading[]): Reading[] {
  return readings.map((reading) => (reading.within ? reading : { ...reading, within }));
}
