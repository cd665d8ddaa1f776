// Each way in which a page can begin work that the browser does in its own time.
import { everyMatch, takeArrivals } from '../sight/changes.ts';
import { hasListener } from '../sight/listeners.ts';
import { onPause } from './clock.ts';
import { setup } from './link.ts';
import { onSet, overhear, patch } from './patch.ts';
import { nextTask, track } from './pending.ts';

/** Methods that return a promise, by the path to their owner. */
const PROMISED: Record<string, string> = {
  'Blob.prototype': 'text arrayBuffer bytes',
  'Response.prototype': 'text json blob arrayBuffer bytes formData',
  'SubtleCrypto.prototype': 'digest encrypt decrypt importKey exportKey generateKey deriveKey deriveBits sign verify',
  'HTMLImageElement.prototype': 'decode',
  'FontFace.prototype': 'load',
  'FontFaceSet.prototype': 'load',
  'BaseAudioContext.prototype': 'decodeAudioData',
  'OfflineAudioContext.prototype': 'startRendering',
  'OffscreenCanvas.prototype': 'convertToBlob',
  'StorageManager.prototype': 'estimate persist persisted',
  'Permissions.prototype': 'query',
  'IDBFactory.prototype': 'databases',
  WebAssembly: 'compile instantiate',
  window: 'createImageBitmap',
};

/** Methods whose result, or else whose owner, sends one of these events when the work is over. */
const ANNOUNCED: [owner: string, methods: string, events: string][] = [
  ['IDBFactory.prototype', 'open deleteDatabase', 'success error blocked'],
  ['IDBDatabase.prototype', 'transaction', 'complete abort'],
  ['FileReader.prototype', 'readAsText readAsDataURL readAsArrayBuffer readAsBinaryString', 'loadend'],
];

/** The browser sends these in a task of their own. */
const QUEUED_EVENTS = ['hashchange', 'popstate', 'toggle'];

export function watchRealWork(): void {
  for (const [owner, methods] of Object.entries(PROMISED)) after(owner, methods, (result) => track(result as never));
  for (const [owner, methods, events] of ANNOUNCED)
    after(owner, methods, (result, self) => {
      track(firstEvent((result ?? self) as EventTarget, events));
      return result;
    });
  // A sound card answers when it likes, and nobody listens.
  after('AudioContext.prototype', 'resume suspend close', (result) => {
    (result as Promise<void>).catch(() => {});
    return Promise.resolve();
  });
  patch(
    HTMLCanvasElement.prototype,
    'toBlob',
    (original) =>
      function (callback, ...rest) {
        track(new Promise((resolve) => original.call(this, resolve, ...rest))).then(callback);
      },
  );
  watchLoads();
  if (!setup.layout) return;
  watchStreams();
  watchHistory();
  onPause((pause) => {
    if (document.fonts.status === 'loading') track(document.fonts.ready);
    if (pause === 'gesture' && QUEUED_EVENTS.some(hasListener)) track(nextTask());
  });
}

/** Pictures, and the scripts and style sheets that the page adds. Those in its markup hold up its `load` event. */
function watchLoads(): void {
  const awaited = new WeakMap<Element, string>();
  const awaitPicture = (image: HTMLImageElement): void => {
    if (awaited.get(image) === image.src || !image.src || image.complete) return;
    awaited.set(image, image.src);
    // A lazy one waits for a frame that game time never paints.
    if (image.loading === 'lazy') image.loading = 'eager';
    track(firstEvent(image, 'load error'));
  };
  const made = new Map<Element, Promise<unknown>>();
  after('Document.prototype', 'createElement', (result) => {
    if (/^(?:script|link|style)$/.test((result as Element).localName))
      made.set(result as Element, firstEvent(result as Element, 'load error'));
    return result;
  });
  if (setup.layout) onSet(HTMLImageElement.prototype, 'src', awaitPicture);
  onPause(() => {
    if (!takeArrivals()) return;
    if (setup.layout) everyMatch<HTMLImageElement>('img').forEach(awaitPicture);
    for (const [element, loaded] of made) {
      const loads = element.matches(
        'script[src]:is(:not([type]), [type*=script], [type=module]), link[rel=stylesheet][href]',
      );
      if (!element.isConnected || !made.delete(element)) continue;
      if (loads) track(loaded);
      else if (setup.layout && isImporting(element)) track(importsOf(element, loaded));
    }
  });
}

function isImporting(element: Element): boolean {
  const sheet = element instanceof HTMLStyleElement && element.textContent?.includes('@import') && element.sheet;
  return [...(sheet ? sheet.cssRules : [])].some((rule) => rule instanceof CSSImportRule && !rule.styleSheet);
}

/** A style that was added empty, and filled afterwards, has announced a load of nothing first. */
async function importsOf(style: Element, loaded: Promise<unknown>): Promise<void> {
  if (((await loaded) as Event).type === 'load' && isImporting(style)) await firstEvent(style, 'load error');
}

/** Bytes that come from the browser are waited for whole. Whatever reads them then needs no real time. */
function watchStreams(): void {
  const streamOf = (source: Blob | Response): ReadableStream =>
    new ReadableStream({
      async start(controller) {
        controller.enqueue(new Uint8Array(await source.arrayBuffer()));
        controller.close();
      },
    });
  patch(
    Blob.prototype,
    'stream',
    () =>
      function () {
        return streamOf(this);
      },
  );
  const bodies = new WeakMap<Response, ReadableStream | null>();
  const { get } = Object.getOwnPropertyDescriptor(Response.prototype, 'body') ?? {};
  Object.defineProperty(Response.prototype, 'body', {
    get() {
      if (!bodies.has(this)) bodies.set(this, get?.call(this) && streamOf(this.clone()));
      return bodies.get(this);
    },
  });
}

function watchHistory(): void {
  const { navigation } = window as { navigation?: EventTarget & { canGoBack: boolean; canGoForward: boolean } };
  // The browser would put the scroll back some time after a reload.
  history.scrollRestoration = 'manual';
  if (!navigation) return;
  overhear(navigation, 'currententrychange', () => track(nextTask()));
  after('History.prototype', 'back', () => void (navigation.canGoBack && track(firstEvent(window, 'popstate'))));
  after('History.prototype', 'forward', () => void (navigation.canGoForward && track(firstEvent(window, 'popstate'))));
}

/** Passes what each method returns through `then`. */
function after(path: string, methods: string, then: (result: unknown, self: unknown) => unknown): void {
  // The embedded engines put a getter where they lack something, and reading one is taken for a use.
  const own = (owner: object | undefined, name: string): object | undefined =>
    name === 'window' ? window : owner && Object.getOwnPropertyDescriptor(owner, name)?.value;
  const owner = path.split('.').reduce(own, window);
  for (const name of methods.split(' ').filter((method) => own(owner, method)))
    patch(
      owner,
      name,
      (original) =>
        function (...args) {
          return then(original.apply(this, args), this);
        },
    );
}

function firstEvent(target: EventTarget, types: string): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of types.split(' ')) target.addEventListener(type, resolve, { capture: true, once: true });
  });
}
