import { roots, touch } from '../sight/changes.ts';
import { MANAGES_SAVES } from '../words.ts';
import { settle } from '../world/clock.ts';

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** Types into a field, replacing what it holds. */
export function fill(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  field.focus();
  // Frameworks watch the element's own `value`, and ignore an input event after it was set there.
  Reflect.set(Object.getPrototypeOf(field), 'value', text, field);
  announceInput(field);
}

/** Gives every empty field something, since a form may not let a person on without it. */
export function fillEmptyFields(): void {
  for (const field of roots().flatMap((root) => [...root.querySelectorAll('input')])) {
    const wanted =
      /^(?:text|search|number)$/.test(field.type) && field.value === '' && !field.disabled && !field.readOnly;
    if (wanted && !MANAGES_SAVES.test(`${field.id} ${field.placeholder}`))
      fill(field, field.type === 'number' ? '1' : 'Robin');
  }
}

/** Presses and releases a key, by its `KeyboardEvent.key` name, where the focus is. Enter submits a field's form. */
export async function pressKey(key: string): Promise<void> {
  let target = document.activeElement ?? document.body;
  while (target.shadowRoot?.activeElement) target = target.shadowRoot.activeElement;
  const code =
    key === ' ' ? 'Space' : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : /^\d$/.test(key) ? `Digit${key}` : key;
  const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const send = (type: string): boolean =>
    target.dispatchEvent(
      new KeyboardEvent(type, { key, code, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true }),
    );
  const typed = send('keydown') && (key.length === 1 || key === 'Enter') && send('keypress');
  if (typed && key === 'Enter' && target.localName === 'input') (target as HTMLInputElement).form?.requestSubmit();
  send('keyup');
  await settle();
}

export function announceInput(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  touch(field);
}
