// The controls and fields of a page, in the terms that a play script uses.
import { controlFor } from '@benchpipe/page/hand/reach';
import { observe } from '@benchpipe/page/log/log';
import { isWithin, parentOf } from '@benchpipe/page/sight/changes';
import { shownOnHover } from '@benchpipe/page/sight/hover';
import { type Layer, layersOf, linesOf } from '@benchpipe/page/sight/layers';
import type { Control } from '@benchpipe/page/sight/view';
import type { SeenControl, SeenField } from '../api.ts';

export interface Things {
  text: string;
  /** `onHover`: it shows only under the pointer. */
  controls: { seen: SeenControl; control: Control; onHover: boolean }[];
  fields: { seen: SeenField; element: HTMLElement }[];
}

const NOT_TYPED = ['button', 'submit', 'reset', 'image', 'checkbox', 'radio', 'file', 'hidden'];
const FIELDS = `textarea, select, [contenteditable=""], [contenteditable=true], input:not(${NOT_TYPED.map((type) => `[type=${type}]`)})`;

export function thingsOnShow(): Things {
  const controlsNow = observe().controls;
  const all = layersOf(document.documentElement);
  const layers = all.filter(({ element }) => !element.matches(FIELDS));
  const drawn = new Set(all.map(({ element }) => element));
  const shown = controlsNow.filter(
    ({ element, doubtful }) => drawn.has(element) && !doubtful && !element.matches(FIELDS),
  );
  const hovered = buttonsOnHover().filter((element) => !drawn.has(element) && isInDrawnRow(element, drawn));
  const controls = [
    ...shown,
    ...hovered.map((element) => ({ ...controlFor(element), label: element.textContent?.trim() ?? '' })),
  ];
  const fields = [...drawn].filter((element) => element.matches(FIELDS)) as HTMLInputElement[];
  return {
    text: linesOf(layers).join('\n'),
    controls: controls.map((control, at) => ({
      seen: describe(control, layers),
      control,
      onHover: at >= shown.length,
    })),
    fields: fields.map((element) => ({
      seen: { label: namesOf(element, element.labels?.[0]?.textContent), value: element.value ?? element.textContent },
      element,
    })),
  };
}

function describe({ element, label, disabled }: Control, layers: Layer[]): SeenControl {
  const input = ((element as HTMLLabelElement).control ?? element) as HTMLInputElement;
  const role = element.getAttribute('role') ?? input.getAttribute('type') ?? element.localName;
  return {
    label: namesOf(element, label || input.labels?.[0]?.textContent),
    row: rowOf(element, layers),
    kind: role === 'checkbox' || role === 'radio' ? role : role === 'a' ? 'link' : 'button',
    checked:
      input.checked === true || element.matches('[aria-checked=true], [aria-pressed=true], [aria-selected=true]'),
    disabled,
  };
}

function namesOf(element: Element, text?: string | null): string {
  const names = [text, ...['placeholder', 'aria-label', 'title'].map((name) => element.getAttribute(name))];
  return [...new Set(names.map((name) => name?.trim()).filter(Boolean))].join(' ');
}

function rowOf(control: Element, layers: Layer[]): string {
  const loose = layers.filter(({ element, text }) => /[\p{L}\d]/u.test(text) && !element.closest('button'));
  for (let at = parentOf(control); at; at = parentOf(at)) {
    const inside = loose.filter(({ element }) => isWithin(element, at as Node));
    if (inside.some(({ element }) => !isWithin(element, control)) || (at as Element).localName === 'li')
      return linesOf(inside).join(' ').slice(0, 300);
  }
  return '';
}

/** The buttons that a rule such as `li:hover button { opacity: 1 }` brings up. */
function buttonsOnHover(): Element[] {
  const buttonsOf = (element: Element): Element[] =>
    element.querySelector('button') ? [...element.querySelectorAll('button')] : [element];
  return [...new Set(shownOnHover().flatMap(buttonsOf))];
}

/** Such a button sits in its row, or in a tray of buttons there. */
function isInDrawnRow({ parentElement: parent }: Element, drawn: Set<Element>): boolean {
  const isTray = parent !== null && [...parent.children].every((child) => child.matches('button'));
  return drawn.has((isTray ? parent.parentElement : parent) as Element);
}
