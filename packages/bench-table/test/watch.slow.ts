import { needs } from '@benchpipe/testing';
import t from 'tap';
import { launch, openReport, printed } from './fixtures.ts';
import { clicker, corpusGame, played } from './played.ts';

const IN_A_DATABASE = `<script>
  const opening = indexedDB.open('log');
  opening.onupgradeneeded = () => opening.result.createObjectStore('visits', { autoIncrement: true });
  opening.onsuccess = () => {
    opening.result.transaction('visits', 'readwrite').objectStore('visits').add(1).onsuccess = ({ target }) => {
      s.power += target.result;
    };
  };
</script>`;

function watcher(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const frame = page.frameLocator('iframe');
  return {
    press,
    frame,
    coins: async () => Number((await frame.locator('#coins').textContent()).replaceAll(',', '')),
    reached: (step) => page.locator(`[aria-current] > [data-step="${step}"]`).waitFor({ state: 'attached' }),
    async jump(step) {
      await page.locator(`#stage-steps [data-step="${step}"]`).dispatchEvent('click');
      await this.reached(step);
    },
    async toTheEnd() {
      await page.locator('#stage-steps button').last().dispatchEvent('click');
      await page.locator('[data-state=over]').waitFor();
      return page.locator('#stage-status').textContent();
    },
  };
}

t.test('Watch it', needs('chromium'), async (t) => {
  const browser = await launch(t);
  const records = await played(t, {
    lucky: clicker(),
    database: clicker() + IN_A_DATABASE,
    drag: corpusGame('controls/drag.html'),
    canvas: corpusGame('idle/c10.html'),
    throws: clicker((script) => script.replace('s.power++;', 's.power++; draw(); fanfare();')),
  });
  const { lucky } = records;
  const { steps } = lucky.plays[0];
  const coinsAt = (step) => steps.slice(0, step + 1).findLast(({ changed }) => changed?.Coins).changed.Coins;
  const abroad = { locale: 'de-DE', timezoneId: 'Asia/Tokyo', viewport: { width: 390, height: 700 } };

  t.test("runs to the record's balance, in any country and any window, and asks for nothing", async (t) => {
    const { page, errors } = await openReport(t, browser, [lucky], abroad);
    page.on('request', (request) => t.fail(request.url()));
    const game = watcher(page);
    await game.press('Watch it');
    await page.locator('#stage-pointer:not([hidden])').waitFor({ state: 'attached' });
    t.equal(await page.getByLabel('Speed').inputValue(), '4');
    await page.getByLabel('Speed').selectOption('64');
    await page.getByRole('status').getByText('ended as recorded').waitFor();
    t.equal(await game.coins(), lucky.metrics.coinsEnd);
    t.match(await page.getByRole('status').textContent(), `Coins ${lucky.metrics.coinsEnd}.`);
    t.same(errors, []);
  });

  for (const name of ['database', 'drag', 'canvas'])
    t.test(`ends as recorded: ${name}`, async (t) => {
      const game = watcher((await openReport(t, browser, [records[name]], abroad)).page);
      await game.press('Watch it');
      t.match(await game.toTheEnd(), /^It ended as recorded: /);
    });

  t.test('an arcade game is played to its game over again', async (t) => {
    const { flappy } = await played(t, { flappy: corpusGame('arcade/flappy-1.html') }, 'arcade');
    const game = watcher((await openReport(t, browser, [flappy], abroad)).page);
    await game.press('Watch it');
    t.match(await game.toTheEnd(), /^It ended as recorded/);
  });

  t.test('pauses, steps, jumps both ways, and is taken over', async (t) => {
    const { page } = await openReport(t, browser, [lucky]);
    const game = watcher(page);
    const shows = (coins) => game.frame.getByText(coins.toLocaleString('en-US'), { exact: true }).waitFor();
    await game.press('Watch it');
    await game.press('Pause');
    for (const step of [200, 30]) {
      await game.jump(step);
      await shows(coinsAt(step));
    }
    await game.press('Step');
    await game.reached(31);
    await shows(coinsAt(31));
    await game.press('Take over');
    t.equal(await game.coins(), coinsAt(31));
    await game.frame.getByText('Pick and sell').click();
    const mine = await game.coins();
    t.ok(mine > coinsAt(31), 'the reader earns');
    await game.frame.locator('#coins').evaluate((coins) => coins.replaceChildren());
    await game.press('Reload');
    await shows(mine);
    await game.jump(100);
    await shows(coinsAt(100));
  });

  t.test('a check leads to its moment, where the error comes again', async (t) => {
    const { page } = await openReport(t, browser, [records.throws]);
    const { at, code } = records.throws.checks.find(({ id }) => id === 'no-errors');
    t.match(await page.locator('.checks mark').textContent(), new RegExp(`^${code.line} .*fanfare`));
    await page.getByTitle('decided no-errors').click();
    await watcher(page).reached(at.step);
    t.match(await page.locator('[aria-current]').textContent(), '✗ no-errors');
    const error = await page.locator('#stage-errors summary').textContent();
    t.equal(error, `ReferenceError: fanfare is not defined (line ${code.line})`);
  });

  t.test('says at which step a replay differs', async (t) => {
    const page = clicker((script) => script.replace('s.power++', 's.power += 5'));
    const opened = await openReport(t, browser, [{ ...lucky, play: { ...lucky.play, page } }]);
    await watcher(opened.page).press('Watch it');
    t.match(
      await watcher(opened.page).toTheEnd(),
      /differs from the record at [\d.]+ s: Coins is \d+ here, and \d+ in/,
    );
    const bought = steps.findIndex(({ saw }) => saw?.paid);
    const next = steps.findIndex(({ changed }, at) => at > bought && changed);
    t.equal(await opened.page.locator('button:has(.differs)').getAttribute('data-step'), String(next));
  });

  t.test('150 games stay under 12 MB, with the replay code once', async (t) => {
    const large = records.canvas;
    const many = Array.from({ length: 150 }, (_, at) => ({
      ...large,
      id: `g${at}`,
      model: `m${at}`,
      source: undefined,
    }));
    const html = await printed(many, 'html');
    t.ok(Buffer.byteLength(html) < 12e6, `${Buffer.byteLength(html)} bytes`);
    t.equal(html.match(/id="stage-replay-script"/g).length, 1);
    const plain = await printed([{ ...large, plays: undefined }], 'html');
    t.same(
      [/>Play it</, />Watch it</, /id="stage-replay/].map((text) => text.test(plain)),
      [true, false, false],
    );
  });
});
