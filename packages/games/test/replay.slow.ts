// The page, the seed and the steps are enough to play a game again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageSite } from '@benchpipe/engines';
import { root } from '@benchpipe/testing';
import fc from 'fast-check';
import t from 'tap';
import { replay } from '../src/core/stage.ts';
import { needsOf, visitor } from './visits.ts';

const GAMES = ['idle', 'idle-varied', 'controls'].flatMap((name) =>
  readdirSync(join(root, 'corpus', name)).flatMap((file) => (file.endsWith('.html') ? `${name}/${file}` : [])),
);

/** Puts all that the game has saved on show, which is more of its state than it shows itself. */
const STORAGE = `<script>if (localStorage.length) document.documentElement.append(' saved ' +
  [...JSON.stringify({ ...localStorage })].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0))</script>`;

for (const [engine, numRuns] of [
  ['chromium', 10],
  ['jsdom', 2],
  ['happy-dom', 2],
])
  t.test(`${engine}: a replay of any play ends on the same page`, needsOf(engine), async (t) => {
    const visit = await visitor(t, engine);
    const plays = fc.record({
      game: fc.constantFrom(...GAMES),
      seed: fc.integer({ min: 1, max: 999 }),
      style: fc.constantFrom('learner', 'search'),
    });
    const property = fc.asyncProperty(plays, async ({ game, seed, style }) => {
      const site = pageSite(readFileSync(join(root, 'corpus', game), 'utf8').replace(/<script/, `${STORAGE}$&`));
      const textNow = (tab) => tab.run('replay', { steps: [] });
      const texts = [];
      const { steps } = await visit(
        site,
        async (tab) => {
          const { mark } = (await tab.run('playIdle', { style, seed, paceMs: 250, buys: 'upgrades', avoid: [] })) ?? {};
          texts.push(await textNow(tab));
          await tab.reload();
          await tab.run('readAfterReload', { mark, enough: 0 });
          texts.push(await textNow(tab));
        },
        seed,
      );
      const recorded = JSON.parse(JSON.stringify(steps));
      const reload = recorded.findIndex(({ action }) => action === 'reload');
      const again = await visit(
        site,
        async (tab) => [
          await tab.run('replay', { steps: recorded.slice(0, reload + 1) }),
          await replay(tab, [{ ...recorded[reload] }, ...recorded.slice(reload + 1)]),
        ],
        seed,
      );
      t.strictSame(again.result, texts, `${game}, seed ${seed}, ${style}`);
    });
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 13),
      numRuns: Number(process.env.RUNS ?? numRuns),
      endOnFailure: true,
    });
  });
