import { record, shell, tool } from '@benchpipe/testing';
import t from 'tap';
import { gridIn, printed, rowsOf, run, table, trials, unverified } from './fixtures.ts';

t.test('ranks by the points shown, then peak coins, with a range where unknowns could lift a row', async (t) => {
  const { stdout, exitCode } = await table([
    unverified('down', { status: 'error', error: 'HTTP 503' }),
    unverified('cut', { status: 'truncated', costUsd: 1.5 }),
    run('four', 'f'),
    run('unseen', 'uu'),
    run('blind', 'uuuuu'),
    run('poor', '', { metrics: { coinsPeak: 9 }, attempt: { costUsd: 0 } }),
    run('rich', '', { metrics: { coinsPeak: 1200 }, attempt: { seconds: 108, costUsd: 0.096 } }),
    run('four too', 'pf'),
    unverified('waiting'),
  ]);
  t.equal(exitCode, 0);
  t.same(gridIn(stdout, 'Tea Garden'), [
    ['#', 'Model', 'Checks', 'Coins at most', 'Time', 'Cost', 'Notes'],
    ['1', 'rich', '5 of 5', '1,200', '1 min 48 s', '$0.096'],
    ['2', 'poor', '5 of 5', '9', '–', 'free'],
    ['3', 'four', '4 of 5', '–', '–', '–'],
    ['3', 'four too', '4 of 5', '–', '–', '–'],
    ['1–5', 'unseen', '3 of 5, 2 unknown', '–', '–', '–'],
    ['6', 'cut', '0 of 5', '–', '–', '$1.50', 'truncated'],
    ['–', 'blind', '0 of 5, 5 unknown', '–', '–', '–'],
    ['–', 'down', 'error', '–', '–', '–'],
    ['–', 'waiting', 'not verified', '–', '–', '–'],
  ]);
  t.match(stdout, 'Not scored, 1 error of down: HTTP 503');
});

t.test('trials give a pass rate, medians and a cost per pass', async (t) => {
  const paid = (letters, trial, seconds, costUsd) => run('a', letters, { trial, attempt: { seconds, costUsd } });
  const records = [
    ...[paid('', 1, 10, 0.1), paid('', 2, 20, 0.2), paid('fu', 3, 300, 0.7), paid('u', 4, 30, 0.4)],
    unverified('a', { status: 'error', seconds: 9000, costUsd: 5 }, { trial: 5 }),
  ];
  t.has((await rowsOf(records))[0], {
    outcomes: { pass: 2, fail: 1, undecided: 1, error: 1 },
    passRate: { low: 0.2077, high: 0.9385 },
    ...{ points: 4.25, unknown: 0.5, seconds: 25, costUsd: 0.3, costPerPassUsd: 0.5, totalCostUsd: 6.4 },
  });
  t.match(await printed(records, 'text'), /2\/3, 67% \(21–94%\).*1 undecided, 1 error/);
});

t.test('a gap that chance explains is marked', async (t) => {
  const ten = (failures) => Array.from({ length: 10 }, (_, at) => (at < failures ? 'f' : ''));
  const text = await printed([...trials('a', ten(0)), ...trials('b', ten(1)), ...trials('c', ten(9))], 'text');
  t.same(
    gridIn(text, 'Tea Garden').map(([rank]) => rank),
    ['#', '1', '≈2', '3'],
  );
  t.match(text, '≈ Cannot be told apart from the model ranked just before it');
});

t.test('where no gap can be confirmed, that is said once', async (t) => {
  const text = await printed([...trials('a', ['', '', '']), ...trials('b', ['f', 'f', 'f'])], 'text');
  t.notMatch(text, '≈');
  t.match(text, 'No two rows can be told apart with so few trials');
  const four = await printed([...trials('a', ['', '', '', '']), ...trials('b', ['f', '', '', ''])], 'text');
  t.match(four, 'No model can be told apart from the one ranked next to it');
});

t.test('a metric over trials is called a median, and shows its range', async (t) => {
  const records = [231, 552, 88].map((coinsPeak, at) => run('a', '', { trial: at + 1, metrics: { coinsPeak } }));
  t.same(
    gridIn(await printed(records, 'text'), 'Tea Garden').map((cells) => cells[4]),
    ['Coins at most, median (range)', '231 (88–552)'],
  );
});

t.test('unlike runs are never pooled, even under one id', async (t) => {
  const unlike = {
    'prompt bbbbbbbb': [{ prompt: { sha256: 'a'.repeat(64) } }, { prompt: { sha256: 'b'.repeat(64) } }],
    'effort high': [{}, { effort: 'high' }],
    'effort low': [{ attempt: { effort: 'medium' } }, { attempt: { effort: 'low' } }],
    'engine jsdom': ['chromium', 'jsdom'].map((engine) => ({ verifiers: { html: { engine } } })),
    'html verifier 2': ['1', '2'].map((version) => ({ verifiers: { html: { version } } })),
  };
  for (const [setup, [one, other]] of Object.entries(unlike)) {
    const text = await printed([run('a', '', { id: 'x', ...one }), run('a', 'f', { id: 'x', ...other })], 'text');
    t.same(gridIn(text, 'Tea Garden')[2], ['2', 'a', '4 of 5', '–', '–', '–', setup]);
  }
  const apart = [run('a', '', { prompt: { text: 'one' } }), run('b', '', { prompt: { text: 'two' } })];
  t.match(await printed(apart, 'text'), 'run under different conditions', 'nor are two models compared silently');
});

t.test("an attempt that met no engine and names no effort stays with the model's other trials", async (t) => {
  const played = run('a', '', { attempt: { effort: 'medium' }, verifiers: { html: { engine: 'jsdom' } } });
  const empty = (fields) => unverified('a', { status: 'no-artifact' }, { trial: 2, ...fields });
  t.same(
    (await rowsOf([played, empty({})])).map(({ passRate }) => passRate.rate),
    [0.5],
  );
  t.equal((await rowsOf([{ ...played, effort: 'medium' }, empty({})])).length, 2, 'unless it was asked differently');
});

t.test('the same id twice', async (t) => {
  const again = [
    run('a', 'f', { id: 'x' }),
    run('a', '', { id: 'x' }),
    unverified('a', { status: 'error' }, { id: 'x' }),
  ];
  t.has(await rowsOf(again), [{ runs: 1, points: 5 }], 'the later wins, but an error wipes no result');
  t.match(await printed(again, 'text'), '2 records gave way');
  const crashed = run('a', 'uuuuu', { id: 'x', verifiers: { html: { error: 'the browser crashed' } } });
  t.has(await rowsOf([...again, crashed]), [{ runs: 1, points: 5 }], 'nor does a verifier that broke down');
  const files = ['one/index.html', 'two/index.html'].map((source) => run('index', '', { id: 'x', source }));
  t.match(await printed(files, 'text'), /one\/index.html.*\n.*two\/index.html/, 'files of one name are no trials');
});

t.test('--cost list never falls back on what was billed', async (t) => {
  const records = [
    run('a', '', { attempt: { costUsd: 0.1, listCostUsd: 0.25 } }),
    run('b', '', { attempt: { costUsd: 0.1 } }),
  ];
  const text = await printed(records, 'text', '--cost', 'list');
  t.same(
    gridIn(text, 'Tea Garden').map((cells) => cells.at(-1)),
    ['List cost', '$0.250', '–'],
  );
  t.match(text, 'No list price is known for 1 run');
});

t.test("a user's suite brings its weights and columns", async (t) => {
  const definition = {
    ...{ name: 'todo', title: 'To do', prompt: 'p', checks: [{ id: 'adds', weight: 3 }, { id: 'keeps' }] },
    columns: [
      { title: 'Items', metric: 'items' },
      { title: 'Keeps', check: 'keeps' },
    ],
  };
  const checks = [
    { id: 'adds', status: 'pass', evidence: '' },
    { id: 'keeps', status: 'fail', evidence: '' },
  ];
  const records = [record({ suite: 'todo', definition, checks, metrics: { items: 7 } })];
  t.same(gridIn(await printed(records, 'text'), 'To do'), [
    ['#', 'Model', 'Checks', 'Items', 'Keeps', 'Time', 'Cost'],
    ['1', 'a/x', '3 of 4', '7', 'fail', '–', '–'],
  ]);
  t.match(await printed(records, 'csv'), /,items,keeps\n.*,7,fail$/);
});

t.test('every format takes the barest records, and none', async (t) => {
  const bare = [record({ suite: 'mine' }), record({ suite: 'mine', model: 'b/scored', score: { points: 2, max: 3 } })];
  for (const format of ['text', 'markdown', 'csv', 'json', 'html', 'junit']) {
    const { stdout, stderr, exitCode } = await table(bare, '--format', format);
    t.same([exitCode, stderr], [0, ''], format);
    t.match(stdout, /b\/scored.*(2 of 3|,2,3,|"points": 2)/s);
    t.notMatch(stdout.replace(/<script>.*/s, ''), /NaN|undefined|Infinity/);
    t.match(await table([], '--format', format), { exitCode: 0, stderr: /no records/ });
  }
});

t.test('bad input and a closed pipe', async (t) => {
  t.match(await table([{ v: 1 }, run('a')]), {
    exitCode: 2,
    stdout: /5 of 5/,
    stderr: /bench-table: line 1: field id/,
  });
  t.match(await tool('bench-table', ['--format', 'pdf']), { exitCode: 2, stderr: /format.*"pdf".*"junit"/ });
  const many = `bench-prompt tea-garden --model a --trials 2000 | bench-table --format html | head -c 15`;
  t.has(await shell(many), { exitCode: 0, stdout: '<!doctype html>', stderr: '' });
});
