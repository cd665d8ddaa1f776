// Idle games tick in a worker to dodge background throttling. A real one would tick on the wall clock, so a worker
// made from a blob runs in the page instead, on the game's timers.
import { later } from './clock.ts';
import { blind } from './link.ts';
import { requested } from './network.ts';
import { define, patch } from './patch.ts';

type Endpoint = EventTarget & { onmessage?: ((event: MessageEvent) => void) | null };

export function installWorkers(): void {
  const sources = new WeakMap<object, string>();
  const scripts = new Map<string, string>();
  const construct = (target: typeof Blob, [parts, options]: [BlobPart[]?, BlobPropertyBag?]): Blob => {
    const blob = new target(parts, options);
    if (parts?.every?.((part) => typeof part === 'string')) sources.set(blob, parts.join(''));
    return blob;
  };
  define(window, 'Blob', new Proxy(Blob, { construct }));
  patch(URL, 'createObjectURL', (original) => (blob) => {
    const url = original.call(URL, blob);
    if (sources.has(blob)) scripts.set(url, sources.get(blob) ?? '');
    return url;
  });

  class InPageWorker extends EventTarget {
    #scope: Endpoint = new EventTarget();
    #running = true;

    constructor(url: string | URL) {
      super();
      const inline = /^data:([^,]*),(.*)$/s.exec(String(url));
      const source = inline
        ? (inline[1]?.endsWith('base64') ? atob : decodeURIComponent)(inline[2] ?? '')
        : scripts.get(String(url));
      if (source !== undefined) later(0, () => this.#start(source));
      else {
        requested(String(url));
        blind('runs a worker from another file, which the player cannot put on its clock');
      }
    }

    postMessage(data: unknown): void {
      this.#deliver(this.#scope, data);
    }

    terminate(): void {
      this.#running = false;
    }

    #start(source: string): void {
      const scope = Object.assign(this.#scope, {
        self: this.#scope,
        onmessage: null,
        setTimeout: setTimeout.bind(window),
        setInterval: setInterval.bind(window),
        postMessage: (data: unknown) => this.#deliver(this, data),
        addEventListener: this.#scope.addEventListener.bind(this.#scope),
        close: () => this.terminate(),
      });
      new Function(`with (this) {${source}\n}`).call(scope);
    }

    #deliver(to: Endpoint, data: unknown): void {
      const event = new MessageEvent('message', { data: structuredClone(data) });
      later(0, () => this.#running && to.dispatchEvent(event) && to.onmessage?.(event));
    }
  }
  define(window, 'Worker', InPageWorker);
}
