import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fromJsonLines, scratch, shell, toJsonLines, tool } from '../packages/testing/src/index.ts';

const SUITE = `
prompt: Return one HTML file.
tasks:
  snake: Make Snake.
  2048: Make 2048.
checks: [loads, no-errors]
`;
const page = (name) => `<!doctype html><html><body><p>${name}</p></body></html>`;

async function asked(t, ...args) {
  const cwd = scratch(t, { 'games.yaml': SUITE, 'own.txt': 'Make Pong.' });
  const result = await tool('bench-prompt', ['games.yaml', ...args], { cwd });
  return { ...result, records: result.stdout.startsWith('{') ? fromJsonLines(result.stdout) : [] };
}

/** `failing` names the runs, as "model task", that fail no-errors. */
const judged = (records, ...failing) =>
  records.map((record) => ({
    ...record,
    attempt: { status: 'ok', html: page(record.id), seconds: 10, costUsd: 0.01 },
    checks: [
      { id: 'loads', status: 'pass', evidence: 'it loads' },
      { id: 'no-errors', status: failing.includes(`${record.model} ${record.task}`) ? 'fail' : 'pass', evidence: '' },
    ],
  }));
const table = (records, args = [], options = {}) =>
  tool('bench-table', args, { input: toJsonLines(records), ...options });
const rowsOf = async (records) => JSON.parse((await table(records, ['--format', 'json'])).stdout);

t.test('every task is asked, or those that --task names', async (t) => {
  const all = await asked(t, '--model', 'a/x');
  t.same(
    all.records.map(({ task, prompt }) => [task, prompt.text]),
    [
      ['2048', 'Make 2048.\n\nReturn one HTML file.'],
      ['snake', 'Make Snake.\n\nReturn one HTML file.'],
    ],
  );
  const one = await asked(t, '--model', 'a/x', '--task', 'Snake', '--task', 'snake');
  t.same(
    one.records.map(({ id }) => id),
    [all.records[1].id],
  );
  t.match(await asked(t, '--task', 'pong', '--text'), { exitCode: 2, stderr: /one of 2048, snake .*"pong"/ });
  t.match(await tool('bench-prompt', ['smoke', '--task', 'snake', '--text']), { exitCode: 2, stderr: /has none/ });
  const own = await asked(t, '--model', 'a/x', '--prompt-file', 'own.txt');
  t.same(
    own.records.map(({ task }) => task),
    [undefined],
  );
  t.match(await asked(t, '--text', '--prompt-file', 'own.txt', '--task', 'snake', '--task', '2048'), { exitCode: 2 });
});

t.test('--from takes a file for each task, and never one that names none', async (t) => {
  const cwd = scratch(t, {
    'games.yaml': SUITE,
    'saved/a__x.snake.html': page('one'),
    'saved/2048/a__x.html': page('two'),
    'saved/y/snake.html': page('three'),
    'saved/b__y.html': page('which?'),
  });
  const { stdout } = await shell('bench-prompt games.yaml --model a/x --model b/y | bench-collect --from saved', {
    cwd,
  });
  const got = Object.fromEntries(fromJsonLines(stdout).map((it) => [`${it.model} ${it.task}`, it.attempt]));
  t.match(got, {
    'a/x snake': { html: page('one') },
    'a/x 2048': { html: page('two') },
    'b/y snake': { html: page('three') },
    'b/y 2048': { status: 'error', error: /save it as saved.b__y\.2048\.md/ },
  });
});

t.test('each task is a run of its own in the store', async (t) => {
  const cwd = scratch(t, { 'games.yaml': `${SUITE}mode: build\n` });
  const script = `bench-prompt games.yaml --model a/x | bench-collect --no-sandbox --agent-command 'cat "$BENCH_PROMPT_FILE" > index.html'`;
  const first = fromJsonLines((await shell(script, { cwd })).stdout);
  t.equal(new Set(first.map(({ attempt }) => attempt.workspace)).size, 2);
  t.match((await shell(script, { cwd })).stderr, '2 from the store');
  t.equal(readdirSync(join(cwd, 'runs/games')).length, 2);
});

t.test('a model has one row over its tasks, which are not trials', async (t) => {
  const records = judged((await asked(t, '--model', 'a/x', '--model', 'b/y')).records, 'b/y snake');
  const { stdout } = await table(records);
  t.match(stdout, /1 +a\/x +4 of 4 +20 s +\$0.020\n2 +b\/y +3 of 4/);
  t.match(stdout, /Model +2048 +snake\na\/x +2 of 2 +2 of 2\nb\/y +2 of 2 +1 of 2/);
  t.notMatch(stdout, /Pass rate|Setup|mean over trials/);
  const html = (await table(records, ['--format', 'html'])).stdout;
  t.same(
    [...html.matchAll(/<article [^>]*aria-label="(.*?)"/g)].map(([, name]) => name),
    ['a/x, 2048', 'a/x, snake', 'b/y, 2048', 'b/y, snake'],
  );
  t.notMatch(html, '2 trials');

  const partial = await table(records.filter(({ model, task }) => `${model} ${task}` !== 'b/y snake'));
  t.match(partial.stdout, /1–2 +b\/y +2 of 4, 2 unknown/);
  t.match(partial.stdout, '1 run that bench-prompt asked for is missing');
});

t.test('trials are averaged within a task, and another wording is another row', async (t) => {
  const { records } = await asked(t, '--model', 'a/x', '--trials', '2');
  const tried = [...judged(records.slice(0, 2), 'a/x snake'), ...judged(records.slice(2))];
  t.match(await rowsOf(tried), [
    { points: 3.5, max: 4, tasks: [{ points: 2 }, { task: 'snake', points: 1.5, runs: 2 }] },
  ]);
  const own = await asked(t, '--model', 'a/x', '--task', 'snake', '--prompt-file', 'own.txt');
  t.match(await rowsOf([...tried, ...judged(own.records)]), [
    { runs: 4 },
    { runs: 1, conditions: { wording: 'changed' } },
  ]);
});

t.test('--baseline compares task with task', async (t) => {
  const { records } = await asked(t, '--model', 'a/x');
  const cwd = scratch(t, {
    'before.jsonl': toJsonLines(judged(records, 'a/x 2048')),
    'other.jsonl': toJsonLines(judged(records.slice(0, 1))),
  });
  t.match(await table(judged(records, 'a/x snake'), ['--baseline', 'before.jsonl'], { cwd }), {
    exitCode: 1,
    stdout: /2048: no-errors +fail +pass +improvement.*snake: no-errors +pass +fail +regression/s,
  });
  const disjoint = await table(judged(records.slice(1)), ['--baseline', 'other.jsonl', '--partial'], { cwd });
  t.match(disjoint, { exitCode: 3, stderr: 'nothing to compare' });
});
