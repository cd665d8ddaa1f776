// The machine on which games are judged, as far as a page can ask: American English, UTC, a mouse and a plain screen.
import { define, patch } from '@benchpipe/page/world/patch';
import { nextTask } from '@benchpipe/page/world/pending';
import { HANDED_ON } from '../messages.ts';

const LOCALE = 'en-US';
const DATE_PARTS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes'];

export function imitateMachine(): void {
  const traits = { language: LOCALE, languages: [LOCALE], maxTouchPoints: 0 };
  for (const [name, value] of Object.entries(traits)) define(navigator, name, value);
  define(window, 'devicePixelRatio', 1);
  for (const owner of [window, Document.prototype, HTMLElement.prototype])
    Reflect.deleteProperty(owner, 'ontouchstart');
  useLocale();
  useUtc();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { scrollbar-width: none !important; }');
  document.adoptedStyleSheets = [sheet];
  // The stand-in for IndexedDB would otherwise wait for game time, which waits for it.
  if (HANDED_ON.databases in window) define(window, 'setImmediate', (task: () => void) => nextTask().then(task));
}

function useLocale(): void {
  const withDefaults = ([locale = LOCALE, options]: unknown[]): unknown[] => [
    Array.isArray(locale) && locale.length === 0 ? LOCALE : locale,
    { timeZone: 'UTC', ...(options as object) },
  ];
  for (const owner of [Number.prototype, BigInt.prototype, Date.prototype])
    for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'])
      patch(
        owner,
        name,
        (original) =>
          function (...args) {
            return original.apply(this, withDefaults(args));
          },
      );
  for (const name of ['NumberFormat', 'DateTimeFormat'] as const) {
    const construct = (target: new (...args: never[]) => object, args: unknown[]): object =>
      Reflect.construct(target, withDefaults(args));
    define(Intl, name, new Proxy(Intl[name], { construct, apply: (target, _, args) => construct(target, args) }));
  }
}

function useUtc(): void {
  for (const part of DATE_PARTS)
    for (const verb of ['get', 'set'])
      patch(Date.prototype, verb + part, () => Reflect.get(Date.prototype, `${verb}UTC${part}`));
  patch(Date.prototype, 'getTimezoneOffset', () => () => 0);
}
