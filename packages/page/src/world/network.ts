// The engine is what blocks the network. This file makes a blocked request fail at a fixed game time, names it,
// and keeps its failure from counting as the page's error.
import { later } from './clock.ts';
import { excused } from './errors.ts';
import { report } from './link.ts';
import { define, patch } from './patch.ts';
import { track } from './pending.ts';

const CONNECTIONS = ['WebSocket', 'EventSource', 'WebTransport', 'RTCPeerConnection', 'webkitRTCPeerConnection'];

export function installNetwork(): void {
  patch(window, 'fetch', (original) => (input, options) => {
    const url = String(input?.url ?? input);
    if (isInline(url)) return track(original.call(window, input, options));
    requested(url);
    return Promise.reject(excused(new TypeError('Failed to fetch')));
  });
  patch(
    window.XMLHttpRequest?.prototype,
    'open',
    (original) =>
      function (method, url) {
        requested(String(url));
        define(this, 'send', () => later(0, () => this.dispatchEvent(excused(new Event('error')))));
        original.call(this, method, url);
      },
  );
  define(navigator, 'sendBeacon', (url: unknown) => {
    requested(String(url));
    return true;
  });
  for (const name of CONNECTIONS) define(window, name, deadConnection(name));
  patch(window.ServiceWorkerContainer?.prototype, 'register', () => (url) => {
    requested(String(url));
    return new Promise(() => {});
  });
  // Nobody listens, and a sound that was blocked would reject.
  patch(window.HTMLMediaElement?.prototype, 'play', () => () => Promise.resolve());
}

export function requested(url: string): void {
  if (!isInline(url)) report({ type: 'request', url: url.slice(0, 200) }, url);
}

function isInline(url: string): boolean {
  return /^(data|blob|about|javascript):/i.test(url);
}

/** A connection that never opens. Its methods do nothing, and their promises never settle. */
function deadConnection(name: string): unknown {
  const never = (): Promise<never> => new Promise(() => {});
  return class extends EventTarget {
    readyState = 0;
    send = never;
    close = never;
    createOffer = never;
    setLocalDescription = never;
    createDataChannel = (): EventTarget => new EventTarget();

    constructor(target: unknown) {
      super();
      requested(name.includes('RTC') ? 'a WebRTC connection' : String(target));
    }
  };
}
