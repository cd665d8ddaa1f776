import { join } from 'node:path';
import { scratch, toJsonLines } from '@benchpipe/testing';
import t from 'tap';
import { allModes, gridIn, run, table, trials, unverified } from './fixtures.ts';

async function compare(t, before, after, ...args) {
  const dir = scratch(t, { 'old.jsonl': toJsonLines(before) });
  const result = await table(after, '--baseline', join(dir, 'old.jsonl'), ...args);
  return { ...result, changes: args.length > 0 ? [] : gridIn(result.stdout, 'Against the baseline').slice(1) };
}

t.test('with one run a side, a check that now fails is a regression, whatever else was gained', async (t) => {
  const { exitCode, changes, stderr } = await compare(
    t,
    [run('a', 'pf', { tag: 'mon' })],
    [run('a', 'fp', { tag: 'tue' })],
  );
  t.equal(exitCode, 1);
  t.same(changes, [
    ['a', 'earns-coins', 'pass', 'fail', 'regression'],
    ['a', 'sells-upgrade', 'fail', 'pass', 'improvement'],
  ]);
  t.match(stderr, /regression against .*old.jsonl: a$/);
  t.equal((await compare(t, [run('a')], [unverified('a', { status: 'no-artifact' })])).exitCode, 1);
});

t.test("what is not the model's doing is shown, and is no regression", async (t) => {
  const { exitCode, changes } = await compare(
    t,
    ['blind', 'down', 'advised', 'gone', 'same'].map((model) => run(model)),
    [
      run('blind', 'u'),
      unverified('down', { status: 'error' }),
      run('advised', 'pppppf'),
      run('new', 'f'),
      run('same'),
    ],
  );
  t.equal(exitCode, 0);
  t.same(changes, [
    ['advised', 'self-contained', 'pass', 'fail', 'advisory'],
    ['blind', 'score', '5 of 5', '4 of 5, 1 unknown', 'not compared'],
    ['blind', 'earns-coins', 'pass', 'unknown', 'not compared'],
    ['new', 'model', 'absent', 'present', 'new'],
    ['down', 'score', '5 of 5', 'error', 'not compared'],
    ['gone', 'model', 'present', 'absent', 'gone'],
  ]);
});

t.test('with trials, a drop must be larger than chance explains', async (t) => {
  const failing = (count, of) =>
    trials(
      'a',
      Array.from({ length: of }, (_, at) => (at < count ? 'f' : '')),
    );
  const slight = await compare(t, failing(0, 5), failing(1, 5));
  t.equal(slight.exitCode, 0);
  t.same(slight.changes[1], ['a', 'earns-coins', '5/5 pass', '4/5 pass', 'within chance']);
  t.equal((await compare(t, failing(1, 10), failing(8, 10))).exitCode, 1);
  t.equal((await compare(t, failing(0, 3), failing(3, 3))).exitCode, 1);
});

t.test('like is compared with like, and an unlike baseline is named', async (t) => {
  const on = (engine, letters) => run('a', letters, { verifiers: { html: { engine } } });
  const both = await compare(t, [on('jsdom', 'f'), on('chromium', '')], [on('chromium', ''), on('jsdom', 'f')]);
  t.match(both, { exitCode: 0, stdout: /Nothing changed/ });
  const moved = await compare(t, [on('jsdom', '')], [on('chromium', '')]);
  t.same(moved.changes, [['a', 'setup', 'engine jsdom', 'engine chromium', 'advisory']]);
});

t.test('a rubric row can drop while every check holds, and each format says so', async (t) => {
  const worse = allModes('a');
  worse[2].board.mendedTests = 0;
  const { changes } = await compare(t, allModes('a'), worse);
  t.same(changes, [['a', 'orchestrate: Recovery', '2 of 2', '0 of 2', 'regression']]);
  for (const format of ['markdown', 'csv', 'json', 'html', 'junit']) {
    const result = await compare(t, allModes('a'), worse, '--format', format);
    t.match(result, { exitCode: 1, stdout: /orchestrate: Recovery.*regression/s }, format);
  }
});

t.test('a missing baseline is bad input, and the table is still printed', async (t) => {
  t.match(await table([run('a')], '--baseline', 'no-such.jsonl'), {
    exitCode: 2,
    stdout: /5 of 5/,
    stderr: /no such file/,
  });
});

t.test('each model shows its movement in rank, which is no regression', async (t) => {
  const before = [run('same'), run('falls', 'f'), run('rises', 'fff'), run('blind', 'ffff'), run('down', 'fffff')];
  const after = [
    ...[run('same', '', { metrics: { coinsPeak: 2 } }), run('rises'), run('falls', 'f'), run('new', 'ff')],
    ...[run('blind', 'uuuu'), unverified('down', { status: 'error' })],
  ];
  const { stdout, exitCode } = await compare(t, before, after);
  t.equal(exitCode, 0);
  t.same(
    gridIn(stdout, 'Tea Garden').map((cells) => cells.slice(0, 3).join(' ')),
    ['# Move Model', '1 = same', '2 ▲1 rises', '3 ▼1 falls', '4 new new', '1–5 was 4 blind', '– was 5 down'],
  );
  const output = async (format) => (await compare(t, before, after, '--format', format)).stdout;
  t.same(
    JSON.parse(await output('json')).map(({ baselineRank, rankChange }) => `${baselineRank} ${rankChange}`),
    ['1 0', '3 1', '2 -1', 'undefined undefined', '4 undefined', '5 undefined'],
  );
  t.match(await output('csv'), /,baselineRank,rankChange.*,falls,[^\n]*,2,-1,/s);
  for (const format of ['markdown', 'html']) t.match(await output(format), /▲1.*rises.*▼1.*falls/s, format);
});

t.test('a move that only a tie-break made is not called "nothing"', async (t) => {
  const round = (...peaks) => peaks.map((coinsPeak, at) => run(`m${at}`, '', { metrics: { coinsPeak } }));
  t.match((await compare(t, round(2, 1), round(1, 2))).stdout, /▲1 +m1.*only what breaks ties/s);
});
