// A press moves the focus. Doing so costs a layout, so it is put off for as long as the page could not tell.
import { pathOf } from '../sight/changes.ts';
import { hasListener } from '../sight/listeners.ts';
import { usesFocusRules } from '../sight/styles.ts';
import { setup } from '../world/link.ts';
import { patch } from '../world/patch.ts';

export const TEXT_FIELDS =
  'textarea, [contenteditable=""], [contenteditable=true], input:not([type=button], [type=submit], [type=reset], [type=image], [type=checkbox], [type=radio], [type=file], [type=hidden], [type=range])';

const FOCUSABLE = `button, a[href], input, select, summary, [tabindex], ${TEXT_FIELDS}`;
const FOCUS_EVENTS = ['focus', 'blur', 'focusin', 'focusout'];

const { get: activeElement } = Object.getOwnPropertyDescriptor(Document.prototype, 'activeElement') ?? {};
/** The element that was pressed, and what had the focus then. */
let owed: { pressed: Element; from: Element | null } | undefined;
let isWatching = false;

export function focusByPress(pressed: Element): void {
  owed = { pressed, from: activeElement?.call(document) };
  const canWait = setup.layout && !FOCUS_EVENTS.some(hasListener) && !usesFocusRules();
  if (!canWait || owed.from?.matches('input, textarea') || pressed.matches('input, textarea')) moveFocus();
  else if (!isWatching) {
    isWatching = true;
    const get = (): Element | null => {
      moveFocus();
      return activeElement?.call(document);
    };
    Object.defineProperty(document, 'activeElement', { get, configurable: true });
    patch(
      HTMLElement.prototype,
      'blur',
      (original) =>
        function () {
          moveFocus();
          original.call(this);
        },
    );
  }
}

/** Where keys go. */
export function focused(): Element {
  let element = document.activeElement ?? document.body;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

function moveFocus(): void {
  const { pressed, from } = owed ?? {};
  owed = undefined;
  // The page may have put the focus somewhere itself since.
  if (!pressed || activeElement?.call(document) !== from) return;
  const taker = pathOf(pressed).find((element) => element.matches(FOCUSABLE)) as HTMLElement | undefined;
  if (taker) taker.focus({ preventScroll: true });
  else (focused() as HTMLElement).blur?.();
}
