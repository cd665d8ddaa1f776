// Idle games tick in a worker to dodge background throttling. A real one would tick on the wall clock, so a worker
// made from a blob runs in the page instead, on the game's timers.
import { later } from './clock.ts';
import { blind } from './link.ts';
import { Endpoint, link } from './messages.ts';
import { requested } from './network.ts';
import { define, patch } from './patch.ts';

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

  class InPageWorker extends Endpoint {
    readonly #scope = new Endpoint();

    constructor(url: string | URL) {
      super();
      link(this, this.#scope);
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

    terminate(): void {
      this.close();
      this.#scope.close();
    }

    #start(source: string): void {
      const scope = this.#scope;
      Object.assign(scope, {
        self: scope,
        setTimeout: setTimeout.bind(window),
        setInterval: setInterval.bind(window),
        postMessage: scope.postMessage.bind(scope),
        addEventListener: scope.addEventListener.bind(scope),
      });
      new Function(`with (this) {${source}\n}`).call(scope);
    }
  }
  define(window, 'Worker', InPageWorker);
}
