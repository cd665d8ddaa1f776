// A user's own test, which package.slow.ts runs and type-checks against the installed package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type BenchRecord, collect, prompt, score, table, verifyFiles, verifyHtml } from 'benchpipe';

const { EXAMPLES } = process.env;

test('saved answers are ranked, and the broken one gets a bug report', async () => {
  const asked = await prompt('tea-garden', { model: 'example/crashes' });
  const answers = await collect(asked, { from: `${EXAMPLES}/replies` });
  const results: BenchRecord[] = score(await verifyHtml(answers, { engine: 'happy-dom', advisory: false }));
  assert.match(await table(results, { format: 'markdown' }), /example\/crashes +\| 1 of 5/);
  assert.match(await prompt(results, { repair: true, text: true }), /before initialization/);
});

test('a plan is checked', async () => {
  const { score: points } = score(await verifyFiles(`${EXAMPLES}/flip-match/documentation/plans/bench-flip-match.md`));
  assert.equal(points?.points, points?.max ?? 1);
});

test('the types refuse what the functions refuse', async () => {
  // @ts-expect-error
  await assert.rejects(verifyHtml('game.html', { engine: 'lynx' }), /--engine must be one of/);
  // @ts-expect-error
  await assert.rejects(collect([], { buget: 5 }), /buget is not a known option/);
});
