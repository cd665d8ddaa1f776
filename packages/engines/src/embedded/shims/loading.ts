// Runs a page's scripts in a browser's order, and fires the events of loading.

import { absolute, read } from './addresses.ts';
import { provide } from './define.ts';
import { threw } from './errors.ts';
import { bridge, fire, later, misled } from './link.ts';
import { checkStyleRequests } from './requests.ts';

const CLASSIC = /^(?:|(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/(?:javascript1\.\d|jscript))$/;

const deferred: (() => unknown)[] = [];
let readyState: DocumentReadyState = 'loading';
let currentScript: HTMLScriptElement | null = null;

export function installLoading(): void {
  provide(document, {
    get readyState() {
      return readyState;
    },
    get currentScript() {
      return currentScript;
    },
    write,
    writeln: (...parts: string[]) => write(...parts, '\n'),
    visibilityState: 'visible',
    hidden: false,
    hasFocus: () => true,
  });
}

export function scriptAdded(script: HTMLScriptElement): void {
  noteParsing();
  const type = (script.getAttribute('type') ?? '').trim().toLowerCase();
  const external = script.hasAttribute('src');
  if (type === 'importmap') attempt(() => bridge.setImportMap(script.text));
  if (type !== 'module' && (!CLASSIC.test(type) || script.hasAttribute('nomodule'))) return;
  const run = (): unknown => (type === 'module' ? runModule(script) : runClassic(script));
  const byParser = readyState === 'loading' && !currentScript;
  const waits =
    type === 'module' || (external && (!byParser || script.hasAttribute('defer') || script.hasAttribute('async')));
  if (!waits) run();
  else if (readyState === 'complete') later(0, run);
  else deferred.push(run);
}

/** The engines take long over a large page, and that is not the page failing to respond. */
export function noteParsing(): void {
  if (readyState === 'loading' && !currentScript) bridge.beat();
}

export async function finish(): Promise<void> {
  const turn = (): Promise<void> => new Promise((resolve) => bridge.defer(resolve));
  const runDeferred = async (): Promise<void> => {
    for (await turn(); deferred.length > 0; await turn()) await deferred.shift()?.();
  };
  await turn();
  advance('interactive');
  await runDeferred();
  fire(document, 'DOMContentLoaded', {}, { bubbles: true });
  await runDeferred();
  checkStyleRequests();
  advance('complete');
  fire(window, 'load');
  fire(window, 'pageshow', { persisted: false });
}

/** The line of the page on which `code` begins. Code that is not in the page begins on line 1, as in a browser. */
export function lineOf(code: string): number {
  const source = bridge.html;
  const inScript = source.indexOf(`>${code}</`);
  const at = inScript === -1 ? source.indexOf(code) : inScript;
  return source.slice(0, Math.max(0, at)).split('\n').length;
}

function advance(state: DocumentReadyState): void {
  readyState = state;
  fire(document, 'readystatechange');
}

function sourceOf(
  script: HTMLScriptElement,
  as: 'script' | 'module',
): Parameters<typeof bridge.runScript>[0] | undefined {
  const src = script.getAttribute('src');
  if (src === null) return { text: script.text, url: document.URL, line: lineOf(script.text) };
  const text = src ? read(src, as) : null;
  if (text === null) fire(script, 'error');
  return text === null ? undefined : { text, url: absolute(src), line: 1 };
}

function runClassic(script: HTMLScriptElement): void {
  const code = sourceOf(script, 'script');
  if (!code) return;
  const outer = currentScript;
  currentScript = script;
  attempt(() => bridge.runScript(code));
  currentScript = outer;
  if (script.hasAttribute('src')) fire(script, 'load');
}

async function runModule(script: HTMLScriptElement): Promise<void> {
  const code = sourceOf(script, 'module');
  const inline = !script.hasAttribute('src');
  if (code && !(await bridge.runModule(code, inline))) fire(script, 'error');
  else if (code && !inline) fire(script, 'load');
}

function attempt(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    threw(error);
  }
}

/** A browser hands the text to its parser. Whole elements without scripts come out the same when they are appended. */
function write(...parts: string[]): void {
  const html = parts.join('');
  if (readyState !== 'loading' || /<script/i.test(html)) misled('calls document.write', 'only imitates');
  else if (html.split(/<(?!\/|br|img|hr|input)/i).length !== html.split('</').length)
    misled('writes half an element with document.write', 'only imitates');
  (currentScript?.parentElement ?? document.body)?.insertAdjacentHTML('beforeend', html);
}
