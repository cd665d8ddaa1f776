// Dialogs and popovers. Their states are attributes, which the engines' selectors can match and the player can watch.
import { provide } from './define.ts';
import { fire, later } from './link.ts';

export const MODAL = 'is-modal';
export const POPOVER_OPEN = 'is-popover-open';

export function installTopLayer(): void {
  provide(HTMLDialogElement.prototype, {
    returnValue: '',
    show() {
      this.setAttribute('open', '');
    },
    showModal() {
      if (this.open) return;
      this.setAttribute(MODAL, '');
      this.setAttribute('open', '');
    },
    close(value?: string) {
      if (!this.open) return;
      if (value !== undefined) this.returnValue = String(value);
      for (const name of ['open', MODAL]) this.removeAttribute(name);
      later(0, () => fire(this, 'close'));
    },
  });
  provide(HTMLElement.prototype, {
    get popover() {
      return this.hasAttribute('popover') ? this.getAttribute('popover') || 'auto' : null;
    },
    set popover(kind: string | null) {
      if (kind === null) this.removeAttribute('popover');
      else this.setAttribute('popover', kind);
    },
    showPopover() {
      toggle(this, true);
    },
    hidePopover() {
      toggle(this, false);
    },
    togglePopover(force?: boolean) {
      return toggle(this, force ?? !this.hasAttribute(POPOVER_OPEN));
    },
  });
  const { matches } = Element.prototype;
  provide(Element.prototype, {
    matches(selector: string) {
      return matches.call(this, withStates(String(selector)));
    },
  });
  window.addEventListener('click', invoke);
}

export function withStates(selector: string): string {
  return selector.replaceAll(':modal', `[${MODAL}]`).replaceAll(':popover-open', `[${POPOVER_OPEN}]`);
}

function toggle(popover: Element, open: boolean): boolean {
  if (popover.hasAttribute(POPOVER_OPEN) === open) return open;
  const states = { oldState: open ? 'closed' : 'open', newState: open ? 'open' : 'closed' };
  if (!fire(popover, 'beforetoggle', states, { cancelable: open })) return false;
  popover.toggleAttribute(POPOVER_OPEN, open);
  later(0, () => fire(popover, 'toggle', states));
  return open;
}

/** A button that opens or closes something with no script. */
function invoke(event: Event): void {
  const button = event.composedPath().find((at) => (at as Element).localName === 'button') as Element | undefined;
  const id = button?.getAttribute('popovertarget') ?? button?.getAttribute('commandfor');
  const target = id && button && (button.getRootNode() as Document).getElementById?.(id);
  if (!button || !target || event.defaultPrevented) return;
  const action = button.getAttribute('command') ?? button.getAttribute('popovertargetaction') ?? 'toggle';
  if (action === 'show-modal') (target as HTMLDialogElement).showModal();
  else if (action.endsWith('close')) (target as HTMLDialogElement).close();
  else toggle(target, action.startsWith('toggle') ? !target.hasAttribute(POPOVER_OPEN) : action.startsWith('show'));
}
