import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, scratch, tool } from '@benchpipe/testing';
import { cdnServer } from '@benchpipe/testing/cdn-server';
import { PAGES, ROUTES } from '@benchpipe/testing/library-pages';
import t from 'tap';
import { launch, openReport, table } from './fixtures.ts';

const SHOWN = {
  three: '12 triangles',
  split: '12 triangles',
  react: /Count [1-9]/,
  tailwind: 'Styled',
  lazy: 'Hello, moon',
};

t.test('games play in the report with their libraries', needs('chromium'), async (t) => {
  const cdn = await cdnServer(t, ROUTES);
  const [markup, code] = PAGES['three.html'].split(/<script type="module">|<\/script>$/);
  const pages = { ...PAGES, 'split.html': `${markup}<script type="module" src="main.js"></script>` };
  const cwd = scratch(t, { ...pages, 'main.js': code });
  const args = ['--player', 'smoke', '--no-advisory', '--jobs', '1', '--libraries', 'libs', ...Object.keys(pages)];
  const records = fromJsonLines((await tool('bench-verify-html', args, { cwd, env: cdn.env })).stdout);
  cdn.close();
  const browser = await launch(t);
  const open = async (page, model, button) => {
    await page.locator(`.card[aria-label^="${model}"]`).getByRole('button', { name: button, exact: true }).click();
    await page.locator('iframe').waitFor();
    return page.frameLocator('iframe');
  };
  const close = async (page) => {
    await page.locator('#stage-close').click();
    await page.locator('iframe').waitFor({ state: 'detached' });
  };

  const { page, errors } = await openReport(t, browser, records, { offline: true });
  page.on('request', (request) => /^http/.test(request.url()) && t.fail(request.url()));
  const hashes = records.flatMap(({ libraries }) => libraries.files.flatMap(({ sha256 }) => sha256 ?? []));
  t.equal(await page.locator('[id^=stage-library-]').count(), hashes.length - 2, "three.js's two files are there once");
  for (const [model, text] of Object.entries(SHOWN)) {
    const frame = await open(page, model, 'Play it');
    await frame
      .locator('html')
      .evaluate(() => document.readyState === 'complete' || new Promise((on) => addEventListener('load', on)));
    await frame.getByText(text).waitFor({ state: 'hidden' });
    await frame.getByRole('button').click();
    await frame.getByText(text).waitFor();
    await close(page);
    await open(page, model, 'Watch it');
    await page.getByLabel('Speed').selectOption('64');
    await page.locator('[data-state=over]').waitFor();
    t.match(await page.locator('#stage-status').textContent(), /ended as recorded/, model);
    t.ok(await frame.getByText(text).isVisible(), model);
    t.equal(await page.locator('#stage-errors').textContent(), '', model);
    await close(page);
  }
  t.strictSame(errors, []);

  renameSync(join(cwd, 'libs'), join(cwd, 'moved'));
  t.match(await table(records, '--format', 'html', '--libraries', join(cwd, 'moved')), { exitCode: 0, stderr: /^$/ });
  t.match((await table(records, '--format', 'html')).stderr, /three.module.js is absent or damaged.*--libraries DIR/);
  const without = await openReport(t, browser, records, { offline: true });
  await open(without.page, 'three', 'Play it');
  await without.page.getByText(/This report does not hold \S+three.module.js/).waitFor();
});
