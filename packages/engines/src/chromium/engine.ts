import type { Engine } from '../engine.ts';
import { type Launched, launch } from './launch.ts';
import { openRenderer, type Renderer } from './renderer.ts';

/** A renderer is replaced after this many pages, which keeps its memory flat. */
const PAGES_A_RENDERER = 40;
/** What one page has left behind must not count against the next one's memory limit. */
const HEAVIEST_REUSED_MB = 500;

/** One browser with one renderer. A new renderer costs more than a game does, so a sound one is wiped and used again. */
export function chromiumEngine(executablePath: string): Engine {
  let running: Promise<Launched> | undefined;
  let renderer: Renderer | undefined;
  let pages = 0;
  /** Nothing in its profile is worth a slower, orderly end. */
  const end = async (): Promise<void> => {
    const ending = running;
    running = undefined;
    renderer = undefined;
    await (await ending?.catch(() => undefined))?.tree.end();
  };
  const start = (): Promise<Launched> =>
    launch(executablePath).catch((error: Error) => {
      const reason = /sandbox/i.test(error.message.replace(/--\S+/g, ''))
        ? 'it cannot use its sandbox here'
        : error.message.split('\n')[0];
      throw new Error(
        `${executablePath} did not start (${reason}); set BENCH_BROWSER to another, or use --engine jsdom`,
      );
    });
  return {
    name: 'chromium',
    async open(site, listener) {
      if (running && !(await running).browser.isConnected()) await end();
      running ??= start();
      const { browser, tree } = await running;
      renderer ??= await openRenderer(browser);
      const used = renderer;
      return {
        ...used.host(site, listener),
        usage: () => tree.usage(),
        async close(stuck) {
          // A renderer in an endless loop ends only by a signal, and only the whole tree is known to be ours.
          const isSound = !stuck && (await used.wipe()) && tree.usage().megabytes < HEAVIEST_REUSED_MB;
          if (!isSound) return end();
          if (++pages % PAGES_A_RENDERER !== 0) return;
          renderer = undefined;
          await used.close();
        },
      };
    },
    close: end,
  };
}
