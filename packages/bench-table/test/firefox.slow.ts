import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram, needs, scratch } from '@benchpipe/testing';
import { until } from '@benchpipe/testing/machine';
import puppeteer from 'puppeteer-core';
import t from 'tap';
import { printed } from './fixtures.ts';
import { clicker, corpusGame, played } from './played.ts';

t.test('Play it and Watch it in Firefox', needs('chromium', 'firefox-esr'), async (t) => {
  const records = await played(t, { lucky: clicker(), canvas: corpusGame('idle/c10.html') });
  const dir = scratch(t, { 'report.html': await printed(Object.values(records), 'html') });
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    env: { PATH: process.env.PATH, HOME: dir },
    // Whatever Firefox would ask of its makers goes nowhere.
    extraPrefsFirefox: { 'network.dns.disabled': true },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(pathToFileURL(join(dir, 'report.html')).href);
    const press = (selector) => page.locator(selector).click();
    const inFrame = (read) =>
      page
        .frames()[1]
        ?.evaluate(read)
        .catch(() => undefined);
    const coins = async () =>
      Number((await inFrame(() => document.querySelector('#coins').textContent))?.replaceAll(',', ''));
    const close = async () => {
      await press('#stage-close');
      await page.waitForSelector('iframe', { hidden: true });
    };

    await press('[aria-label=lucky] .play');
    await until(async () => (await coins()) === 0);
    await page.frames()[1].click('#pick');
    const earned = await until(coins);
    await inFrame(() => document.querySelector('#coins').replaceChildren());
    await press('#stage-reload');
    t.equal(await until(coins), earned, 'progress is kept over Reload');
    await page.evaluate(() => history.back());
    await page.waitForSelector('iframe', { hidden: true });

    for (const name of ['canvas', 'lucky']) {
      await press(`[aria-label=${name}] .buttons .watch`);
      await page.waitForSelector('iframe');
      await page.select('#stage-speed', '64');
      const status = await until(() => page.$eval('#stage-status', ({ textContent }) => textContent));
      t.match(status, /ended as recorded/, name);
      if (name === 'canvas') await close();
    }
    t.equal(await coins(), records.lucky.metrics.coinsEnd);
    await press('#stage-take');
    await inFrame(() => document.querySelector('#pick').click());
    t.ok((await coins()) > records.lucky.metrics.coinsEnd, 'it can be taken over');
  } finally {
    await browser.close();
  }
});
