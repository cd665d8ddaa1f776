import type { Browser, CDPSession } from 'playwright-core';
import type { Engine } from '../engine.ts';
import { launch } from './launch.ts';
import { openRenderer, type Renderer } from './renderer.ts';

/** A renderer is replaced after this many pages, which keeps its memory flat. */
const PAGES_A_RENDERER = 40;

/** One browser with one renderer. A new renderer costs more than a game does, so a sound one is wiped and used again. */
export function chromiumEngine(executablePath: string): Engine {
  let running: Promise<{ browser: Browser; control: CDPSession }> | undefined;
  let renderer: Renderer | undefined;
  let pages = 0;
  const start = async (): Promise<{ browser: Browser; control: CDPSession }> => {
    const browser = await launch(executablePath).catch((error: Error) => {
      const reason = /sandbox/i.test(error.message.replace(/--\S+/g, ''))
        ? 'it cannot use its sandbox here'
        : error.message.split('\n')[0];
      throw new Error(
        `${executablePath} did not start (${reason}); set BENCH_BROWSER to another, or use --engine jsdom`,
      );
    });
    browser.on('disconnected', () => {
      running = undefined;
      renderer = undefined;
    });
    return { browser, control: await browser.newBrowserCDPSession() };
  };
  return {
    name: 'chromium',
    async open(site, listener) {
      running ??= start();
      const { browser, control } = await running;
      renderer ??= await openRenderer(browser, control);
      const used = renderer;
      return {
        ...used.host(site, listener),
        async close(stuck) {
          if (!stuck && ++pages % PAGES_A_RENDERER !== 0 && (await used.wipe())) return;
          renderer = undefined;
          await used.destroy();
        },
      };
    },
    async close() {
      await (await running?.catch(() => undefined))?.browser.close();
    },
  };
}
