// Keys and fields, with what the browser itself does for each.
import { everyMatch, touch } from '../sight/changes.ts';
import { catchUp, wait } from '../world/clock.ts';
import { focused, TEXT_FIELDS } from './focus.ts';
import { type Key, keyNamed } from './key-names.ts';

/** A key that is held begins to repeat after this long, and then repeats this often. */
const REPEAT_MS = { first: 500, next: 33 };
const PRESSED_BY = {
  Enter: 'button, a[href], summary, input[type=button], input[type=submit]',
  ' ': 'button, summary, input[type=button], input[type=submit], input[type=checkbox], input[type=radio]',
};

/** Holds a key down for `holdMs`, where the focus is. */
export async function pressKey(name: string, holdMs: number): Promise<void> {
  const key = keyNamed(name);
  const target = focused();
  const allowed = keyDown(key);
  await catchUp('gesture');
  for (let left = holdMs, gap = REPEAT_MS.first; left > 0; left -= gap, gap = REPEAT_MS.next) {
    await wait(Math.min(left, gap));
    if (left > gap) keyDown(key, true);
  }
  const released = send('keyup', key);
  if (allowed && released && key.key === ' ' && focused() === target && target.matches(PRESSED_BY[' ']))
    (target as HTMLElement).click();
}

/** Types over what a field holds, a key at a time, and commits it. */
export function typeInto(field: HTMLElement, text: string): void {
  field.focus({ preventScroll: true });
  // A date or a colour is no valid value until it is whole.
  if (field.matches('input') && !/^(?:text|search|email|url|tel|password)$/.test((field as HTMLInputElement).type)) {
    setValue(field, text);
    return;
  }
  let isFirst = true;
  for (const key of text === '' ? [keyNamed('Backspace')] : [...text.replace(/\n$/, '')].map(keyFor)) {
    if (keyDown(key, false, isFirst ? '' : undefined)) isFirst = false;
    send('keyup', key);
  }
  announce(field, 'change');
  if (!text.endsWith('\n')) return;
  keyDown(keyFor('\n'));
  send('keyup', keyFor('\n'));
}

function keyFor(letter: string): Key {
  return keyNamed(letter === '\n' ? 'Enter' : letter);
}

/** For a slider, a menu, or a field that is not typed into. */
export function setValue(field: Element, value: string, events = ['input', 'change']): void {
  // Frameworks watch the element's own `value`, and ignore an input event after it was set there.
  if ('value' in field) Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  else field.textContent = value;
  announce(field, ...events);
}

export function announce(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  touch(field);
}

/** `kept` is what stays of a field's text; all of it unless it was selected. */
function keyDown(key: Key, repeat = false, kept?: string): boolean {
  const isLetter = [...key.key].length === 1;
  if (!send('keydown', key, { repeat })) return false;
  const charCode = isLetter ? key.key.codePointAt(0) : key.keyCode;
  if (
    (isLetter || key.key === 'Enter') &&
    !send('keypress', key, { repeat, charCode, keyCode: charCode, which: charCode })
  )
    return false;
  const target = focused() as HTMLInputElement;
  const isField = target.matches(TEXT_FIELDS) && !target.readOnly;
  const text = kept ?? target.value ?? target.textContent;
  if (key.key === 'Escape') cancelDialog();
  else if (key.key === 'Enter' && target.matches(PRESSED_BY.Enter)) target.click();
  else if (key.key === 'Enter' && isField) breakLine(target, text);
  else if (isField && key.key === 'Backspace') edit(target, text.slice(0, -1), 'deleteContentBackward', null);
  else if (isField && isLetter && !(target.maxLength > 0 && text.length >= target.maxLength))
    edit(target, text + key.key, 'insertText', key.key);
  return true;
}

function cancelDialog(): void {
  const dialog = everyMatch<HTMLDialogElement>('dialog:modal').at(-1);
  if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}

function edit(field: Element, value: string, inputType: string, data: string | null): void {
  const details = { inputType, data, bubbles: true, composed: true };
  if (!field.dispatchEvent(new InputEvent('beforeinput', { ...details, cancelable: true }))) return;
  setValue(field, value, []);
  field.dispatchEvent(new InputEvent('input', details));
}

/** In a one-line field, it submits the form. */
function breakLine(field: HTMLInputElement, text: string): void {
  const { form, localName } = field;
  const inputType = 'insertLineBreak';
  if (localName !== 'input') edit(field, `${text}\n`, inputType, null);
  else if (field.dispatchEvent(new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true })) && form)
    submit(form);
}

function submit(form: HTMLFormElement): void {
  const button = form.querySelector<HTMLElement>('button:not([type]), [type=submit]');
  if (button) button.click();
  else form.requestSubmit();
}

function send(type: string, key: Key, more: object = {}): boolean {
  const shiftKey = key.shiftKey && !(type === 'keyup' && key.key === 'Shift');
  const details = { ...key, shiftKey, which: key.keyCode, bubbles: true, cancelable: true, composed: true, ...more };
  return focused().dispatchEvent(new KeyboardEvent(type, details));
}
