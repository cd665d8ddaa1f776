// What a play script can do to a page.
import { focused } from '@benchpipe/page/hand/focus';
import { controlFor } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { pathOf } from '@benchpipe/page/sight/changes';
import { revealsOnHover } from '@benchpipe/page/sight/hover';
import { wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import type { Play, SeenControl, Words } from '../api.ts';
import { thingsOnShow } from './things.ts';

/** Time for a page that draws in its next frame to have drawn. */
const BREATH_MS = 50;

export const acts: Omit<Play, 'check' | 'reload'> = {
  async see() {
    const { text, controls, fields } = thingsOnShow();
    return {
      text,
      controls: controls.map(({ seen }) => seen),
      fields: fields.map(({ seen }) => seen),
      dialogs: takeDialogs(),
    };
  },

  async press(wanted, { near } = {}) {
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

  async key(name) {
    await act({ action: 'key', value: name });
    await wait(BREATH_MS);
  },

  async wait(ms) {
    await wait(ms);
    observe();
  },
};

export function isWords(value: unknown): value is Words {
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
