import { join } from 'node:path';
import { fromJsonLines, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import t from 'tap';

const STATUSES = { p: 'pass', f: 'fail', u: 'unknown' };

/** `ppf` is two passes and a failure. */
const run = (id, letters, fields = {}) =>
  record({
    id,
    suite: 'own',
    checks: [...letters].map((letter, at) => ({ id: `c${at}`, status: STATUSES[letter], evidence: '' })),
    ...fields,
  });
const score = (records, ...args) => tool('bench-score', args, { input: toJsonLines(records) });

t.test('adds a score, drops a stale one, and passes on the rest', async (t) => {
  const stale = { score: { points: 1, max: 1 } };
  const records = [
    run('a', 'ppf', { mine: [1] }),
    run('b', '', stale),
    run('c', 'p', { ...stale, attempt: { status: 'error' } }),
  ];
  const { stdout, exitCode } = await score(records);
  t.equal(exitCode, 0);
  t.strictSame(fromJsonLines(stdout), [
    { ...records[0], score: { points: 2, max: 3, unknown: 0 } },
    run('b', ''),
    run('c', 'p', { attempt: { status: 'error' } }),
  ]);
});

t.test('--fail-under', async (t) => {
  const exit = async (threshold, ...records) => (await score(records, '--fail-under', threshold)).exitCode;
  t.equal(await exit('0.7', ...['a', 'b', 'c'].map((id) => run(id, 'pppppppfff'))), 0, 'met exactly');
  t.equal(await exit('1', run('a', 'p'), run('b', 'pu'), run('c', '', { attempt: { status: 'error' } })), 3);
  t.equal(await exit('0.6', run('a', 'p'), run('b', '', { attempt: { status: 'truncated' } })), 1);
  const down = (id) => run(id, '', { attempt: { status: 'error' } });
  t.equal(await exit('0.25', run('a', 'pfuu')), 0, 'it passes even if every unknown is a failure');
  t.equal(await exit('0.5', run('a', 'pfuu')), 3, 'the unknowns would decide');
  t.equal(await exit('0.8', run('a', 'pfuu')), 1, 'it fails even if every unknown is a pass');
  t.equal(await exit('0.9', run('a', 'p'), ...[...'bcdefghij'].map(down)), 3, 'one pass and nine errors');
  t.equal(await exit('1', down('a'), run('a', 'p'), down('a')), 0, 'a result stands in for the errors of its run');
  t.equal(await exit('0'), 3, 'no records');
  t.equal(await exit('1', run('a', 'f'), run('a', 'p')), 0, 'a corrected record replaces the earlier one');
  t.equal(await exit('0.5', run('a', 'u')), 3, 'a gate with nothing to judge does not pass');
  const missed = await score([run('a', 'ppf'), { v: 1 }], '--fail-under', '0.9');
  t.equal(missed.exitCode, 2, 'bad input wins');
  t.equal(fromJsonLines(missed.stdout).length, 1);
  t.match(missed.stderr, /line 2: field id is missing\n.*is 0.6666, below --fail-under 0.9/);
  t.match(await score([], '--fail-under', '80'), { exitCode: 2, stderr: /from 0 to 1 such as 0.8, got "80"/ });
});

t.test('--overrides', async (t) => {
  const dir = scratch(t, {
    'good.yaml':
      '\ufeff- {model: A/X, row: Code Quality, points: 1, reason: dense}\r\n' +
      '- {model: a/x, row: recovery, points: 2, trial: 2}\r\n- {model: nobody, row: planning, points: 0}\r\n',
    'row.json': '[{"model": "a/x", "row": "style", "points": 1}]',
    'points.yaml': '- {model: a/x, row: planning, points: 3}',
  });
  const builds = [1, 2].map((trial) =>
    record({ suite: 'flip-match', mode: 'build', trial, attempt: { status: 'timeout' } }),
  );
  const overridden = (name) => score(builds, '--overrides', join(dir, name));
  const { stdout, stderr, exitCode } = await overridden('good.yaml');
  const [first, second] = fromJsonLines(stdout).map((scored) => scored.score.rubric);
  t.equal(exitCode, 0);
  t.same(first, {
    building: { points: 0, unknown: 0 },
    'code-quality': { points: 1, unknown: 0, overridden: true, reason: 'dense' },
  });
  t.same(second.recovery, { points: 2, unknown: 0, overridden: true });
  t.match(stderr, /Planning of "nobody" was not set/);
  t.match(await overridden('row.json'), { exitCode: 2, stderr: /\[0\].row must be one of Planning, .* got "style"/ });
  t.match(await overridden('points.yaml'), { exitCode: 2, stderr: /\[0\].points must be one of 0, 1, 2, got 3/ });
});

t.test('--strict', async (t) => {
  const checks = [{ id: 'c0' }, ...['c1', 'c2'].map((id) => ({ id, advisory: true }))];
  const older = run('a', 'pf', { definition: { name: 'own', prompt: 'p', checks } });
  const strict = fromJsonLines((await score([older], '--strict')).stdout);
  t.strictSame(strict[0].score, { points: 1, max: 3, unknown: 1, strict: true }, 'the check that it lacks is unknown');
  const plain = await score(strict, '--fail-under', '1');
  t.strictSame(fromJsonLines(plain.stdout)[0].score, { points: 1, max: 1, unknown: 0 }, 'scoring again undoes it');
  t.equal(plain.exitCode, 0);
  t.equal((await score([older], '--strict', '--fail-under', '0.7')).exitCode, 1);
  t.equal((await score([older], '--strict', '--fail-under', '0.5')).exitCode, 3);
});
