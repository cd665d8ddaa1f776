// Links, forms and `location`. The page goes nowhere; the player hears of each try as it does in a browser.

import { absolute } from './addresses.ts';
import { provide } from './define.ts';
import { bridge, fire, later } from './link.ts';

const navigation = new EventTarget();

export function installNavigation(): void {
  provide(window, { navigation, close() {}, stop() {}, focus() {}, blur() {} });
  provide(HTMLFormElement.prototype, {
    submit() {
      send(this);
    },
    requestSubmit(submitter?: HTMLButtonElement | null) {
      const unchecked = this.hasAttribute('novalidate') || submitter?.hasAttribute('formnovalidate');
      if (!unchecked && !this.checkValidity()) return;
      if (fire(this, 'submit', { submitter: submitter ?? null }, { bubbles: true, cancelable: true }))
        send(this, submitter);
    },
  });
}

export function navigated(address: string, sourceElement?: Element): void {
  const url = absolute(String(address));
  const [page, fragment] = url.split(/#(.*)/);
  if (/^javascript:/i.test(url))
    later(0, () =>
      bridge.runScript({ text: decodeURIComponent(url.slice('javascript:'.length)), url: document.URL, line: 1 }),
    );
  else if (fragment !== undefined && page === location.href.split('#')[0]) location.hash = fragment;
  else {
    const details = { destination: { url, sameDocument: false }, downloadRequest: null, sourceElement };
    fire(navigation, 'navigate', details, { cancelable: true });
  }
}

export function linkFollowed(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href');
  if (href !== null && !link.hasAttribute('download')) navigated(href, link);
}

function send(form: HTMLFormElement, submitter?: HTMLButtonElement | null): void {
  const method = submitter?.getAttribute('formmethod') ?? form.getAttribute('method');
  if (method?.toLowerCase() === 'dialog') form.closest('dialog')?.close(submitter?.getAttribute('value') ?? undefined);
  else navigated(form.getAttribute('action') || location.href.replace(/#.*/, ''));
}
