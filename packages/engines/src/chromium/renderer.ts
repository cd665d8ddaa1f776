import { setTimeout as delay } from 'node:timers/promises';
import { PORT, VIEWPORT } from '@benchpipe/page';
import type { Browser, CDPSession } from 'playwright-core';
import type { Tab, TabListener } from '../engine.ts';
import { playerSource } from '../player-source.ts';
import { ORIGIN, pageSite, type Site, urlOf } from '../site.ts';
import { CONTEXT_OPTIONS } from './launch.ts';
import { serve } from './serve.ts';

/** A browser context with its one page and the process behind it. */
export interface Renderer {
  host(site: Site, listener: TabListener): Omit<Tab, 'close' | 'usage'>;
  /** Leaves nothing of the last page. False if the renderer is not fit to be used again. */
  wipe(): Promise<boolean>;
  close(): Promise<void>;
}

const BINDING = `${PORT}_send`;
const LONGEST_WIPE_MS = 5000;
/** False in the blank page that stands between two guests. */
const HAS_GUEST = "top !== self || location.href !== 'about:blank'";
const VACANT = { site: pageSite(''), listener: { message(): void {}, crashed(): void {} } };

export async function openRenderer(browser: Browser): Promise<Renderer> {
  const context = await browser.newContext(CONTEXT_OPTIONS);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  let guest: { site: Site; listener: TabListener } = VACANT;
  let script: string | undefined;
  page.on('crash', () => guest.listener.crashed('ran out of memory'));
  session.on('Runtime.bindingCalled', ({ payload }) => guest.listener.message(JSON.parse(payload)));
  await Promise.all([
    session.send('Page.enable'),
    session.send('Runtime.enable'),
    session.send('Runtime.addBinding', { name: BINDING }),
    session.send('Page.addScriptToEvaluateOnNewDocument', { source: `if (${HAS_GUEST}) ${playerSource()}` }),
    serve(session, () => guest),
  ]);

  const onNextLoad = async (source: string): Promise<void> => {
    if (script) await session.send('Page.removeScriptToEvaluateOnNewDocument', { identifier: script });
    script = (await session.send('Page.addScriptToEvaluateOnNewDocument', { source })).identifier;
  };
  const wipe = async (): Promise<boolean> => {
    guest = VACANT;
    await onNextLoad('');
    await page.goto('about:blank');
    await Promise.all([
      session.send('Storage.clearDataForOrigin', { origin: ORIGIN, storageTypes: 'all' }),
      session.send('Page.resetNavigationHistory'),
    ]);
    return context.pages().length === 1;
  };

  return {
    host(site, listener) {
      guest = { site, listener };
      let loads = 0;
      return {
        async load(setup) {
          // These two belong to the tab, so clearing the origin's storage leaves them.
          const forget = loads === 0 ? "if (top === self) { sessionStorage.clear(); window.name = ''; }" : '';
          const install = `${PORT}.install(${JSON.stringify({ ...setup, layout: true })}, send);`;
          await onNextLoad(`{ const send = ${BINDING}; delete window.${BINDING}; ${forget} ${install} }`);
          const options = { timeout: 0, waitUntil: 'commit' } as const;
          await (loads++ === 0 ? page.goto(urlOf(site), options) : page.reload(options));
        },
        run: (task, orders) => evaluate(session, `${PORT}.run(${JSON.stringify(task)}, ${JSON.stringify(orders)})`),
        screenshot: () => screenshot(session),
      };
    },
    wipe: () => Promise.race([wipe().catch(() => false), delay(LONGEST_WIPE_MS, false, { ref: false })]),
    close: () => context.close().catch(() => {}),
  };
}

async function evaluate(session: CDPSession, expression: string): Promise<string> {
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    userGesture: true,
  });
  if (exceptionDetails)
    throw new Error(`the player failed: ${exceptionDetails.exception?.description ?? exceptionDetails.text}`);
  return result.value;
}

/** The top of the page at half size: enough for a report's card, and about 20 KB. */
async function screenshot(session: CDPSession): Promise<string> {
  const scrollTo = (place: string): Promise<string> =>
    evaluate(
      session,
      `((was) => (document.scrollingElement?.scrollTo({ ${place}, behavior: 'instant' }), was))(\`top: \${scrollY}, left: \${scrollX}\`)`,
    );
  const was = await scrollTo('top: 0, left: 0');
  const clip = { x: 0, y: 0, ...VIEWPORT, scale: 0.5 };
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 70,
    optimizeForSpeed: true,
    clip,
  });
  if (was !== 'top: 0, left: 0') await scrollTo(was);
  return `data:image/jpeg;base64,${data}`;
}
