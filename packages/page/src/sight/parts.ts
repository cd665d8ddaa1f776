import { captionOf, hasWords } from './captions.ts';
import { figuresIn } from './numbers.ts';
import type { Control, Reading } from './view.ts';

/** What one element or run of text adds to the view. A look builds these from the leaves up. */
export interface Part {
  text: string;
  controls: Control[];
  /** Would be controls, should something above turn out to listen for them. */
  candidates: Control[];
  readings: Reading[];
  /** Numbers that have met no words yet, with their places in `text`. */
  unnamed: { reading: Reading; start: number; end: number }[];
  /** A hash of the classes and states inside. */
  looks: number;
  /** A hash of the things inside that may lie over others. */
  floating: number;
  /** What a picture is called. */
  picture: string;
  /** The element as a control, whether or not it is one. */
  self?: () => Control;
  /** The same for siblings that are built alike. */
  kind?: string;
}

const LONGEST_HEADING = 30;

export const NOTHING: Part = {
  text: '',
  controls: [],
  candidates: [],
  readings: [],
  unnamed: [],
  looks: 0,
  floating: 0,
  picture: '',
};

export function textPart(raw: string, element: Element, key: string, fontSize: number): Part {
  const text = raw.replace(/[ \t\r\n]+/g, ' ').trim();
  const figures = figuresIn(text);
  if (figures.length === 0) return { ...NOTHING, text };
  // In `Total revenue` `$5`, the sign alone would be the caption.
  const beside = /\p{L}{3}/u.test(text) ? '' : (element.previousElementSibling?.textContent ?? '');
  const names = `${namesOf(element)} ${beside.length < LONGEST_HEADING && !/\d/.test(beside) ? beside : ''}`;
  const unnamed = figures.map(({ start, end, ...figure }, index) => ({
    reading: { ...figure, key: `${key}.${index}`, element, caption: '', names, fontSize },
    start,
    end,
  }));
  return { ...NOTHING, text, unnamed };
}

/** An element's children as one part; `picture` is the element if it is one. Numbers take their captions from the first element that has words as well. */
export function join(parts: Part[], picture: Element | undefined, marks: string): Part {
  const whole: Part = {
    text: '',
    controls: [],
    candidates: [],
    readings: [],
    unnamed: [],
    looks: hash(marks, 0),
    floating: 0,
    picture: '',
  };
  for (const part of parts) {
    const offset = whole.text === '' ? 0 : whole.text.length + 1;
    if (part.text) whole.text = offset === 0 ? part.text : `${whole.text} ${part.text}`;
    for (const { reading, start, end } of part.unnamed)
      whole.unnamed.push({ reading, start: start + offset, end: end + offset });
    for (const control of part.controls) whole.controls.push(control);
    for (const candidate of part.candidates) whole.candidates.push(candidate);
    for (const reading of part.readings) whole.readings.push(reading);
    whole.looks = (Math.imul(whole.looks, 31) + part.looks) | 0;
    whole.floating = (whole.floating + part.floating) | 0;
    whole.picture ||= part.picture;
  }
  if (picture) {
    const source = picture.getAttribute('src') ?? '';
    whole.picture = `${picture.getAttribute('alt') ?? ''} ${namesOf(picture)} ${source.length < 80 ? source : ''} `;
    whole.looks = hash(source.slice(-200), whole.looks);
  }
  if (whole.unnamed.length > 0) name(whole);
  return whole;
}

function name(part: Part): void {
  const { text, picture, unnamed } = part;
  const figures = figuresIn(text);
  const wordsOnly = unnamed.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  if (!hasWords(wordsOnly) && !(picture && figures.length === 1)) return;
  for (const { reading, start, end } of unnamed) {
    const amount = reading.amount && figures.find((figure) => figure.start === start)?.amount !== false;
    const names = figures.length === 1 ? `${reading.names} ${picture}` : reading.names;
    part.readings.push({ ...reading, amount, names, caption: captionOf(text, { start, end }, figures) });
  }
  part.unnamed = [];
}

function namesOf(element: Element): string {
  let names = '';
  for (const at of [element, element.parentElement]) {
    for (const name of at?.getAttributeNames() ?? []) {
      if (/^(?:id|class|title|aria-label|data-)/.test(name)) names += ` ${at?.getAttribute(name)}`;
    }
  }
  return names;
}

export function hash(text: string, seed: number): number {
  let sum = seed;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 33) + text.charCodeAt(at)) | 0;
  return sum;
}
