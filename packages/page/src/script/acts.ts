// What a play script can do to a page.
import { announceInput, fill, pressKey } from '../hand/keyboard.ts';
import { press } from '../hand/press.ts';
import { reach } from '../hand/reach.ts';
import { wait } from '../world/clock.ts';
import { takeDialogs } from '../world/dialogs.ts';
import type { Play, SeenControl, Words } from './api.ts';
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
      const target = onHover
        ? { element: control.element, x: 0, y: 0 }
        : reach(
            control,
            controls.map((other) => other.control),
          );
      if (!('element' in target)) continue;
      await press(target);
      await wait(BREATH_MS);
      return true;
    }
    return false;
  },

  async type(text, { into } = {}) {
    const open = thingsOnShow().fields.filter(({ element }) => !element.matches(':disabled, [readonly]'));
    const field =
      into === undefined
        ? (open.find(({ element }) => element === document.activeElement) ??
          open.find(({ element }) => !element.matches('select')))
        : open.find(({ seen }) => matches(seen.label, into));
    if (!field || !enter(field.element, text)) return false;
    await wait(BREATH_MS);
    return true;
  },

  async key(name) {
    await pressKey(name);
    await wait(BREATH_MS);
  },

  wait,
};

export function isWords(value: unknown): value is Words {
  return typeof value === 'string' || value instanceof RegExp;
}

function matches(text: string, words: Words): boolean {
  return typeof words === 'string' ? text.toLowerCase().includes(words.toLowerCase()) : text.search(words) !== -1;
}

function enter(field: HTMLElement, text: string): boolean {
  if (field.matches('input, textarea')) {
    fill(field as HTMLInputElement, text);
    return true;
  }
  field.focus();
  if (field.matches('select')) {
    const option = [...(field as HTMLSelectElement).options].find(({ textContent }) =>
      matches(textContent ?? '', text),
    );
    if (!option) return false;
    option.selected = true;
  } else field.textContent = text;
  announceInput(field);
  return true;
}
