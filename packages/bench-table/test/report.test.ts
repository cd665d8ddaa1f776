import { needs } from '@benchpipe/testing';
import t from 'tap';
import { allModes, launch, openReport, run } from './fixtures.ts';

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=';

const play = { screenshot: PIXEL, coins: [0, 10, null, 30, 5], purchases: [{ second: 4, label: 'Plot', price: 25 }] };
const prompt = { text: 'Make a game.' };
const records = [
  run('first', '', { prompt, play, attempt: { costUsd: 10 } }),
  run('second', 'f', { prompt, attempt: { costUsd: 9 } }),
  run(`third-${'long'.repeat(40)}`, 'ff', { prompt }),
  run('fourth', 'fff', { prompt, attempt: { costUsd: 0 } }),
];

t.test('the report in Chromium', needs('chromium'), async (t) => {
  const browser = await launch(t);

  t.test('sorts by figures, with the unknown last', async (t) => {
    const { page, errors } = await openReport(t, browser, records);
    const sortedBy = async (name) => {
      await page.getByRole('button', { name, exact: true }).click();
      return (await page.locator('td.model').allTextContents()).map((model) => model.split('-')[0]);
    };
    t.same(await sortedBy('Cost'), ['fourth', 'second', 'first', 'third']);
    t.same(await sortedBy('Cost'), ['first', 'second', 'fourth', 'third']);
    t.same(await sortedBy('Model'), ['first', 'fourth', 'second', 'third']);
    t.same(errors, []);
  });

  t.test('has the plot, the cards and the method', async (t) => {
    const { page } = await openReport(t, browser, records);
    const words = (selector) => page.locator(selector).allTextContents();
    t.same(await words('.plot .broad .label'), ['first', 'second', 'fourth']);
    t.same(await words('.purchase title'), ['Plot, for 25 at 4 s']);
    t.equal(await page.locator('.curve .line').count(), 2, 'the curve breaks where no balance was shown');
    t.equal(await page.locator('.shot img').getAttribute('src'), PIXEL);
    t.equal((await words('.evidence')).length, 4 * 10);
    t.same(await words('#method pre'), ['Make a game.']);
  });

  t.test("draws a board's timeline to scale", async (t) => {
    const { page } = await openReport(t, browser, allModes('a'));
    const lane = await page.locator('.lane').boundingBox();
    const bar = await page.getByTitle('W1-A: test failed on the planted fault').boundingBox();
    t.same(
      [(bar.x - lane.x) / lane.width, bar.width / lane.width].map((share) => share.toFixed(2)),
      ['0.50', '0.50'],
    );
  });

  t.test('fits a phone, in light and dark', async (t) => {
    const viewport = { width: 360, height: 700 };
    const { page } = await openReport(
      t,
      browser,
      [...records, run('W'.repeat(60), '', { prompt, attempt: { costUsd: 1 } }), ...allModes('a')],
      { viewport },
    );
    const redness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor')));
    };
    t.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    const style = (selector, part = null) =>
      page
        .locator(selector)
        .first()
        .evaluate((node, part) => ({ ...getComputedStyle(node, part) }), part);
    t.equal((await style('td.model a')).textDecorationLine, 'underline', 'names look like links with no hover');
    t.equal((await style('th button', '::after')).width, '7px', 'and headings show that they sort');
    const total = await page.getByRole('region', { name: 'Flip Match' }).locator('td.score').boundingBox();
    t.ok(total.x + total.width < 360, "the rubric's total is on screen");
    const spills = await page.locator('.narrow g').evaluateAll(
      (dots) =>
        dots.filter((dot) => {
          const [name, sheet] = [dot.querySelector('text').getBBox(), dot.ownerSVGElement.viewBox.baseVal];
          return name.x < 0 || name.x + name.width > sheet.width;
        }).length,
    );
    t.equal(spills, 0, "the chart's names are as wide as its layout took them to be");
    t.ok((await redness('light')) > 200 && (await redness('dark')) < 50);
  });
});
