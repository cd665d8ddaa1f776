import t from 'tap';
import { needs, record, scratch, shell, toJsonLines } from '../packages/testing/src/index.ts';
import { read, recipesUnder } from './helpers.ts';

const run = (model, trial, attempt, status) =>
  record({
    id: `${model}-${trial}`,
    suite: 'mine',
    model: `example/${model}`,
    trial,
    attempt: { status: 'ok', html: `<p>${model} ${trial}</p>`, ...attempt },
    checks: status && [{ id: 'loads', status, evidence: 'line 1\nline 2' }],
  });

const RECORDS = [
  run('steady', 1, { costUsd: 0.0625 }, 'pass'),
  run('steady', 2, { status: 'error', html: undefined }),
  run('fickle', 1, { costUsd: 0.25 }, 'pass'),
  run('fickle', 2, { costUsd: 0.5 }, 'fail'),
  run('unpriced', 1, {}, 'unknown'),
];

t.test('the jq one-liners of the manual', needs('jq'), async (t) => {
  const cwd = scratch(t);
  await shell('bench-score > results.jsonl', { cwd, input: toJsonLines(RECORDS) });
  const results = await Promise.all(recipesUnder('jq').map((command) => shell(command, { cwd })));
  t.strictSame(
    results.map(({ exitCode, stderr }) => [exitCode, stderr]),
    Array(5).fill([0, '']),
  );
  const [failures, passers, cost, , cheap] = results.map(({ stdout }) => stdout);
  t.equal(failures, 'example/fickle\tloads\tline 1\\nline 2');
  t.equal(passers, 'example/steady');
  t.equal(cost, '0.8125');
  t.equal(read(cwd, 'game.html'), '<p>steady 1</p>');
  t.strictSame(cheap.match(/example\/\w+/g), ['example/steady'], 'an unknown cost is not a low one');
});
