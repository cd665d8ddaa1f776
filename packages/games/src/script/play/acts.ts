// What a play script can do to a page.
import { focused } from '@benchpipe/page/hand/focus';
import { controlFor } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { pathOf } from '@benchpipe/page/sight/changes';
import { revealsOnHover } from '@benchpipe/page/sight/hover';
import { gameMs, wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import type { Play, Point, SeenControl, Words } from '../api.ts';
import { canvasTexts, drawnOnShow, hasLayout } from './drawn.ts';
import { thingsOnShow } from './things.ts';

/** Time for a page that draws in its next frame to have drawn. */
const BREATH_MS = 50;

const LONGEST_HOLD_MS = 60_000;

export const acts: Pick<Play, 'see' | 'drawn' | 'press' | 'type' | 'key' | 'drag' | 'wait'> & { now(): number } = {
  now: gameMs,

  drawn: async () => drawnOnShow(),

  async see() {
    const { text, controls, fields } = thingsOnShow();
    return {
      text: [text, ...canvasTexts()].filter(Boolean).join('\n'),
      controls: controls.map(({ seen }) => seen),
      fields: fields.map(({ seen }) => seen),
      dialogs: takeDialogs(),
    };
  },

  async press(wanted, { near } = {}) {
    if (isPoint(wanted)) return hasLayout() && done(act({ action: 'press', point: rounded(wanted) }));
    const { controls } = thingsOnShow();
    const fits = (seen: SeenControl): boolean =>
      isWords(wanted)
        ? matches(seen.label, wanted)
        : (['label', 'row', 'kind'] as const).every((key) => seen[key] === wanted?.[key]);
    const found = controls
      .filter(({ seen }) => !seen.disabled && fits(seen) && (near === undefined || matches(seen.row, near)))
      // A row that can be pressed holds the words of its buttons too.
      .sort((a, b) => a.seen.label.length - b.seen.label.length);
    for (const { control, onHover } of found) {
      const row = onHover && pathOf(control.element).find(revealsOnHover);
      if (row) await act({ action: 'hover', control: controlFor(row) });
      if (!(await act({ action: 'press', control }))) continue;
      await wait(BREATH_MS);
      return true;
    }
    return false;
  },

  async type(text, { into } = {}) {
    const open = thingsOnShow().fields.filter(({ element }) => !element.matches(':disabled, [readonly]'));
    const field =
      into === undefined
        ? (open.find(({ element }) => element === focused()) ?? open.find(({ element }) => !element.matches('select')))
        : open.find(({ seen }) => matches(seen.label, into));
    if (!field || !(await enter(field.element, text))) return false;
    await wait(BREATH_MS);
    return true;
  },

  async key(name, { holdMs } = {}) {
    await done(act({ action: 'key', value: name, holdMs: holdMs && Math.min(LONGEST_HOLD_MS, Math.max(0, holdMs)) }));
  },

  async drag(from, to) {
    const [point, toPoint] = [from, to].map(pointOf);
    return point !== undefined && toPoint !== undefined && done(act({ action: 'drag', point, toPoint }));
  },

  async wait(ms) {
    await wait(ms);
    observe();
  },
};

export function isPlace(value: unknown): boolean {
  return value === undefined || isWords(value) || isPoint(value);
}

function isPoint(value: unknown): value is Point {
  return Number.isFinite(Object(value).x) && Number.isFinite(Object(value).y);
}

function pointOf(place: Words | Point | undefined): Point | undefined {
  if (!hasLayout() || place === undefined) return undefined;
  const found = isWords(place) ? drawnOnShow().filter(({ text }) => text !== '' && matches(text, place)) : [];
  const point = isWords(place) ? found.sort((a, b) => a.text.length - b.text.length)[0] : place;
  return point && rounded(point);
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

async function done(gesture: Promise<unknown>): Promise<boolean> {
  const wasMade = (await gesture) !== undefined;
  await wait(BREATH_MS);
  return wasMade;
}

function isWords(value: unknown): value is Words {
  return typeof value === 'string' || value instanceof RegExp;
}

function matches(text: string, words: Words): boolean {
  return typeof words === 'string' ? text.toLowerCase().includes(words.toLowerCase()) : text.search(words) !== -1;
}

async function enter(field: HTMLElement, text: string): Promise<boolean> {
  const control = controlFor(field);
  if (!field.matches('select'))
    return Boolean(await act({ action: field.matches('[type=range]') ? 'slide' : 'type', control, value: text }));
  const value = [...(field as HTMLSelectElement).options]
    .map(({ textContent }) => textContent?.trim() ?? '')
    .find((option) => matches(option, text));
  return value !== undefined && Boolean(await act({ action: 'choose', control, value }));
}
