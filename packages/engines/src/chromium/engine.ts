import { PORT } from '@benchpipe/player';
import type { Browser, CDPSession } from 'playwright-core';
import type { Engine, Tab, TabListener } from '../engine.ts';
import { playerSource } from '../player-source.ts';
import { type Site, urlOf } from '../site.ts';
import { CONTEXT_OPTIONS, launch, VIEWPORT } from './launch.ts';
import { serve } from './serve.ts';

const BINDING = `${PORT}_send`;

/** One browser, and a fresh context, with a renderer process of its own, for every tab. */
export function chromiumEngine(executablePath: string): Engine {
  let running: Promise<{ browser: Browser; control: CDPSession }> | undefined;
  const start = async (): Promise<{ browser: Browser; control: CDPSession }> => {
    const browser = await launch(executablePath);
    browser.on('disconnected', () => (running = undefined));
    return { browser, control: await browser.newBrowserCDPSession() };
  };
  return {
    name: 'chromium',
    async open(site, listener) {
      running ??= start();
      const { browser, control } = await running;
      return openTab(browser, control, site, listener);
    },
    async close() {
      await (await running?.catch(() => undefined))?.browser.close();
    },
  };
}

async function openTab(browser: Browser, control: CDPSession, site: Site, listener: TabListener): Promise<Tab> {
  const context = await browser.newContext(CONTEXT_OPTIONS);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  page.on('crash', () => listener.crashed('ran out of memory'));
  session.on('Runtime.bindingCalled', ({ payload }) => listener.message(JSON.parse(payload)));
  await Promise.all([
    session.send('Page.enable'),
    session.send('Runtime.enable'),
    session.send('Runtime.addBinding', { name: BINDING }),
    serve(session, site, listener),
  ]);

  let script: string | undefined;
  const processIds = async (): Promise<number[]> => {
    const { processInfo } = await control.send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  };
  return {
    async load(setup) {
      if (script) await session.send('Page.removeScriptToEvaluateOnNewDocument', { identifier: script });
      const install = `{const send = ${BINDING}; delete window.${BINDING}; ${PORT}.install(${JSON.stringify({ ...setup, layout: true })}, send);}`;
      const again = script !== undefined;
      script = (await session.send('Page.addScriptToEvaluateOnNewDocument', { source: playerSource() + install }))
        .identifier;
      await (again
        ? page.reload({ timeout: 0, waitUntil: 'commit' })
        : page.goto(urlOf(site), { timeout: 0, waitUntil: 'commit' }));
    },
    async run(task, orders) {
      const expression = `${PORT}.run(${JSON.stringify(task)}, ${JSON.stringify(orders)})`;
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
        userGesture: true,
      });
      if (exceptionDetails)
        throw new Error(`the player failed: ${exceptionDetails.exception?.description ?? exceptionDetails.text}`);
      return result.value;
    },
    async screenshot() {
      const clip = { x: 0, y: 0, ...VIEWPORT, scale: 0.5 };
      const { data } = await session.send('Page.captureScreenshot', {
        format: 'jpeg',
        quality: 70,
        optimizeForSpeed: true,
        clip,
      });
      return `data:image/jpeg;base64,${data}`;
    },
    processIds,
    async close(stuck) {
      // A renderer in an endless loop would hold up the closing of its context. This browser has no other page.
      if (stuck) for (const id of await processIds().catch(() => [])) kill(id);
      await context.close().catch(() => {});
    },
  };
}

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has died by itself.
  }
}
