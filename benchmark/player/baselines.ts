// What the player's time is held against, in the same browser on the same games.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { findBrowser } from '../../packages/engines/src/chromium/find.ts';
import { CONTEXT_OPTIONS, launch } from '../../packages/engines/src/chromium/launch.ts';
import { ORIGIN } from '../../packages/engines/src/site.ts';
import type { Label } from '../../packages/testing/src/corpus.ts';

const PLAY_SECONDS = 95;
const CLICKS_A_SECOND = 4;

/** Seconds for each game. */
export async function baseline(name: 'floor' | 'from outside', games: Label[]): Promise<number[]> {
  const path = findBrowser();
  if (!path) throw new Error('the speed benchmark needs Chromium');
  const { browser, tree } = await launch(path);
  const clock = await fakeClock();
  try {
    await timeEach(browser, games.slice(0, 1), (page) => floor(page, clock));
    return await timeEach(browser, games, name === 'floor' ? (page) => floor(page, clock) : fromOutside);
  } finally {
    await tree.end();
  }
}

/** Load, fast-forward and reload, with no play. The clock is inside the page: `page.clock` would be slower. */
async function floor(page: Page, clock: string): Promise<void> {
  await page.addInitScript(clock);
  await page.goto(ORIGIN);
  await page.evaluate(`try { __clock.tick(${PLAY_SECONDS * 1000}) } catch {}`);
  await page.reload();
}

/** The usual Playwright script: each game second it reads the page, clicks with the real mouse and runs `page.clock`. */
async function fromOutside(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(ORIGIN);
  for (let second = 0; second < PLAY_SECONDS; second++) {
    const { points } = await page.evaluate(() => ({
      text: document.body.textContent,
      points: [...document.querySelectorAll('button:enabled, [onclick]')]
        .map((control) => control.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    }));
    for (let click = 0; click < CLICKS_A_SECOND; click++) {
      const [x = 0, y = 0] = points[(second * CLICKS_A_SECOND + click) % points.length] ?? [];
      await page.mouse.click(x, y);
    }
    await page.clock.runFor(1000);
  }
  await page.reload();
}

async function timeEach(browser: Browser, games: Label[], play: (page: Page) => Promise<void>): Promise<number[]> {
  const seconds: number[] = [];
  for (const { path } of games) {
    const began = performance.now();
    const context = await browser.newContext(CONTEXT_OPTIONS);
    await context.route('**/*', (route) =>
      route.fulfill({ contentType: 'text/html; charset=utf-8', body: readFileSync(path) }),
    );
    await play(await context.newPage());
    await context.close();
    seconds.push((performance.now() - began) / 1000);
  }
  return seconds;
}

async function fakeClock(): Promise<string> {
  const resolveDir = fileURLToPath(new URL('../../packages/page', import.meta.url));
  const contents = "window.__clock = require('@sinonjs/fake-timers').install({ toNotFake: ['queueMicrotask'] });";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    external: ['util', 'timers'],
  });
  return outputFiles[0]?.text ?? '';
}
