// Small things that every browser has.
import { VIEWPORT } from '@benchpipe/page';
import { matchesMedia } from './css/media.ts';
import { provide, supply } from './define.ts';
import { bridge } from './link.ts';

const ARIA = ['ariaLabel', 'ariaDisabled', 'ariaPressed', 'ariaSelected', 'ariaChecked', 'ariaExpanded', 'ariaHidden'];

class Port extends EventTarget {
  other: Port | undefined;
  #handler: ((event: MessageEvent) => void) | null = null;

  // An accessor, since happy-dom would call a handler that is an own property a second time.
  get onmessage(): ((event: MessageEvent) => void) | null {
    return this.#handler;
  }

  set onmessage(handler) {
    this.#handler = handler;
  }

  postMessage(data: unknown): void {
    const { other } = this;
    bridge.defer(() => {
      const event = new MessageEvent('message', { data });
      other?.dispatchEvent(event);
      other?.onmessage?.(event);
    });
  }

  start(): void {}

  close(): void {
    this.other = undefined;
  }
}

export function installPlatform(): void {
  const { width, height } = VIEWPORT;
  provide(window, {
    structuredClone: (value: unknown) => bridge.clone(value),
    queueMicrotask: (action: () => void) => void Promise.resolve().then(action).catch(reportError),
    MessageChannel: class {
      port1 = new Port();
      port2 = Object.assign(new Port(), { other: this.port1 });

      constructor() {
        this.port1.other = this.port2;
      }
    },
    // There is no other tab to hear it.
    BroadcastChannel: Port,
    matchMedia: (media: string) =>
      Object.assign(new EventTarget(), { media, matches: matchesMedia(media), addListener() {}, removeListener() {} }),
    // The real one is the host's, and shared by every page.
    performance: Object.assign(new EventTarget(), {
      now: (
        (read, start) => () =>
          read() - start
      )(performance.now.bind(performance), performance.now()),
      timeOrigin: Date.now(),
      mark() {},
      measure() {},
    }),
    crypto: { getRandomValues: crypto.getRandomValues.bind(crypto), randomUUID: crypto.randomUUID.bind(crypto) },
    screen: { width, height, availWidth: width, availHeight: height, colorDepth: 24, pixelDepth: 24 },
    isSecureContext: true,
    CSS: {
      supports: () => true,
      escape: (name: unknown) =>
        String(name).replace(/^(\d)|[^\w\u0080-\uffff-]/g, (letter, digit) => (digit ? `\\3${digit} ` : `\\${letter}`)),
    },
  });
  provide(navigator, { language: 'en-US', languages: ['en-US'], maxTouchPoints: 0, vibrate: () => true });
  supply(document, {
    fullscreenElement: null,
    fonts: Object.assign(new EventTarget(), {
      ready: Promise.resolve(),
      load: async () => [],
      check: () => true,
      add() {},
    }),
  });
  for (const name of ['inert', 'autofocus']) supplyFlag(name);
  for (const name of ARIA.filter((name) => !(name in Element.prototype))) {
    const attribute = `aria-${name.slice('aria'.length).toLowerCase()}`;
    Object.defineProperty(Element.prototype, name, {
      configurable: true,
      get() {
        return this.getAttribute(attribute);
      },
      set(value) {
        if (value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
  supply(Element.prototype, {
    requestFullscreen() {},
  });
  for (const { prototype } of [Element, Text]) {
    supply(prototype, {
      get assignedSlot() {
        const self = this as unknown as Element;
        const slots = self.parentElement?.shadowRoot?.querySelectorAll('slot');
        return (
          (slots &&
            [...slots].find((slot) => (slot.getAttribute('name') ?? '') === (self.getAttribute?.('slot') ?? ''))) ??
          null
        );
      },
    });
  }
}

function supplyFlag(name: string): void {
  if (name in HTMLElement.prototype) return;
  Object.defineProperty(HTMLElement.prototype, name, {
    configurable: true,
    get() {
      return this.hasAttribute(name);
    },
    set(on) {
      this.toggleAttribute(name, Boolean(on));
    },
  });
}
