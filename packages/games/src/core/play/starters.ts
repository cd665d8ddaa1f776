// Getting a game going: its start buttons, and the form that may stand before them.
import { TEXT_FIELDS } from '@benchpipe/page/hand/focus';
import { controlFor, leadsAway, reach } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { everyMatch, isWithin } from '@benchpipe/page/sight/changes';
import { shownControl } from '@benchpipe/page/sight/look';
import type { Control } from '@benchpipe/page/sight/view';
import { DESTROYS, MANAGES_SAVES } from '@benchpipe/page/words';
import { RESTARTS, STARTS } from '../words.ts';

const MOST_STARTERS = 60;

/** The controls that can be pressed now, outside `except`: first those whose words match `first`, then any that start something. */
export function starters(first: RegExp, except: Element[] = []): Control[] {
  const { controls } = observe();
  const order = ({ label, element }: Control): number =>
    [first.test(label), STARTS.test(label) || RESTARTS.test(label), first.test(element.id), true].indexOf(true) * 2 +
    (element.localName === 'button' ? 0 : 1);
  return controls
    .flatMap(withInnerButtons)
    .filter((control) => !control.disabled && !leadsAway(control) && control.element.localName !== 'select')
    .filter(({ element, spot }) => spot || !except.some((other) => isWithin(element, other)))
    .filter(({ label }) => !DESTROYS.test(label) || RESTARTS.test(label))
    .slice(0, MOST_STARTERS)
    .filter((control) => 'element' in reach(control, controls))
    .sort((a, b) => order(a) - order(b));
}

/** Presses a control, after giving a name to any form that wants one. */
export async function pressStarter(control: Control): Promise<void> {
  await fillEmptyFields();
  await act({ action: 'press', control });
}

export async function fillEmptyFields(): Promise<void> {
  for (const field of everyMatch<HTMLInputElement>('input')) {
    const isWanted = /^(?:text|search|number)$/.test(field.type) && field.value === '' && isTypedInto(field);
    const control = isWanted && observe() && shownControl(field);
    if (control) await act({ action: 'type', control, value: field.type === 'number' ? '1' : 'Robin' });
  }
}

export function isTypedInto(field: HTMLInputElement): boolean {
  const isOpen = field.matches(TEXT_FIELDS) && !field.disabled && !field.readOnly;
  return isOpen && !MANAGES_SAVES.test(`${field.id} ${field.placeholder}`);
}

/** The same for a control that was rebuilt, and another when its words change. */
export function identityOf({ key, label }: Control): string {
  return `${key} ${label.replace(/\d+/g, '')}`;
}

/** A script can put a button inside a button, which a look takes for one control. */
function withInnerButtons(control: Control): Control[] {
  const inner = control.element.localName === 'button' ? [...control.element.querySelectorAll('button')] : [];
  return [...inner.map((button) => ({ ...controlFor(button), label: button.textContent?.trim() ?? '' })), control];
}
