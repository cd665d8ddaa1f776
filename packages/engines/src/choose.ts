import { constants } from 'node:os';
import { InputError, isTool, noticeOnce } from '@benchpipe/io';
import { findBrowser } from './chromium/find.ts';
import type { Engine, EngineName } from './engine.ts';

let endsOnSignals = false;

/** Decides which engine `auto` means, and returns a way to make one. Nothing starts until a tab is opened. */
export async function chooseEngine(wanted: EngineName | 'auto'): Promise<() => Engine> {
  const browser = wanted === 'auto' || wanted === 'chromium' ? findBrowser() : undefined;
  if (wanted === 'chromium' && !browser)
    throw new InputError('no Chromium or Chrome was found: install one, or set BENCH_BROWSER to its path');
  exitOnSignals();
  if (browser) {
    const { chromiumEngine } = await import('./chromium/engine.ts');
    return () => chromiumEngine(browser);
  }
  if (wanted === 'auto')
    noticeOnce('no Chromium or Chrome was found, so jsdom plays; what needs layout or a canvas will be unknown');
  const { embeddedEngine } = await import('./embedded/engine.ts');
  return () => embeddedEngine(wanted === 'happy-dom' ? wanted : 'jsdom');
}

/** Playwright's folders are removed on `exit`, which death by a signal would skip. A tool with handlers of its own exits by itself. */
function exitOnSignals(): void {
  if (endsOnSignals || !isTool()) return;
  endsOnSignals = true;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
