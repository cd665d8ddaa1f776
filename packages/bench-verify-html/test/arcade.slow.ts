import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, root, scratch, shell } from '@benchpipe/testing';
import { missesOf, unpackCorpus } from '@benchpipe/testing/corpus';
import t from 'tap';
import { GAMES } from './arcade-games.ts';
import { checkOf, faultsOf, play, verify } from './variants.ts';

t.test('auto knows every game of corpus/arcade, and every label comes out right', needs('chromium'), async (t) => {
  const labels = unpackCorpus('arcade', scratch(t));
  const { records } = await verify(['--no-fail', '--no-advisory', ...labels.map(({ path }) => path)]);
  for (const label of labels) {
    const { suite, checks } = records.find(({ source }) => source === label.path);
    t.same([suite, missesOf(label, checks)], ['arcade', []], label.name);
  }
});

t.test('games that are built in other ways', needs('chromium'), async (t) => {
  for (const [name, record] of Object.entries(await play(t, GAMES, ['--player', 'arcade', '--no-advisory'])))
    t.same(faultsOf(record), {}, name);
});

t.test('without a browser, only errors are judged', async (t) => {
  const snake = readFileSync(join(root, 'corpus/arcade/snake-1.html'), 'utf8');
  const { snake: record } = await play(t, { snake }, ['--engine', 'jsdom']);
  t.same(Object.keys(faultsOf(record)), ['starts', 'responds', 'scores', 'ends', 'restarts']);
  t.match(faultsOf(record).responds, /^unknown: .*use --engine chromium$/);
});

t.test('the example answers, from the prompt to the report', needs('chromium'), async (t) => {
  const cwd = scratch(t);
  const { stdout, exitCode, stderr } = await shell(
    `bench-prompt arcade --task snake --task flappy --model example/steady --model example/clumsy |
      bench-collect --from "$ANSWERS" | bench-verify-html --timeout 10m | bench-score | tee results.jsonl | bench-table`,
    { cwd, env: { ANSWERS: join(root, 'examples/arcade') } },
  );
  t.equal(exitCode, 0, stderr);
  t.match(stdout, /steady +12 of 12.*clumsy +10 of 12/s);
  const records = fromJsonLines(readFileSync(join(cwd, 'results.jsonl'), 'utf8'));
  const snake = records.find(({ model, task }) => model === 'example/steady' && task === 'snake');
  t.match(snake, { play: { screenshot: /^data:image/ }, plays: [{ name: 'scored', isAction: true }] });
  t.ok(snake.metrics.bestScore >= 20);
  t.equal(checkOf(snake, 'looks-right').status, 'pass');
  t.match((await shell('bench-table results.jsonl --format html', { cwd })).stdout, /Watch it.*Best score/s);
});
