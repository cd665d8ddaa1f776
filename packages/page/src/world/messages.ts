// A browser delivers a message when it gets round to it. Here it comes on the game's clock.
import { soon } from './clock.ts';
import { setup } from './link.ts';
import { define } from './patch.ts';

/** One end of a channel, or of a worker. */
export class Endpoint extends EventTarget {
  peers: () => Endpoint[] = () => [];
  #handler: ((event: MessageEvent) => void) | null = null;
  #isOpen = true;

  // An accessor, since happy-dom would call a handler that is an own property a second time.
  get onmessage(): ((event: MessageEvent) => void) | null {
    return this.#handler;
  }

  set onmessage(handler) {
    this.#handler = handler;
  }

  postMessage(data: unknown, transfer?: unknown): void {
    for (const peer of this.#isOpen ? this.peers() : []) {
      const event = messageOf(data, transfer);
      soon(() => peer.#isOpen && peer.dispatchEvent(event) && peer.onmessage?.(event));
    }
  }

  start(): void {}

  close(): void {
    this.#isOpen = false;
  }
}

export function link(one: Endpoint, other: Endpoint): void {
  one.peers = () => [other];
  other.peers = () => [one];
}

export function installMessages(): void {
  const broadcasts: { name: string; end: Endpoint }[] = [];
  define(
    window,
    'MessageChannel',
    class {
      readonly port1 = new Endpoint();
      readonly port2 = new Endpoint();

      constructor() {
        link(this.port1, this.port2);
      }
    },
  );
  define(
    window,
    'BroadcastChannel',
    class extends Endpoint {
      constructor(readonly name: string) {
        super();
        broadcasts.push({ name, end: this });
        this.peers = () => broadcasts.flatMap((other) => (other.name === name && other.end !== this ? other.end : []));
      }
    },
  );
  if (setup.layout)
    define(window, 'scheduler', {
      postTask: (task: () => unknown, { delay = 0 } = {}) =>
        new Promise((resolve) => setTimeout(resolve, delay)).then(task),
      yield: () => new Promise<void>(soon),
    });
  define(window, 'postMessage', (data: unknown, _origin: unknown, transfer?: unknown): void => {
    const event = messageOf(data, transfer);
    define(event, 'source', window);
    define(event, 'origin', location.origin);
    soon(() => window.dispatchEvent(event));
  });
}

function messageOf(data: unknown, transfer: unknown): MessageEvent {
  const ports = Array.isArray(transfer) ? transfer.filter((item) => item instanceof Endpoint) : [];
  const event = new MessageEvent('message', { data: ports.length > 0 ? data : structuredClone(data) });
  define(event, 'ports', ports);
  return event;
}
