import { sha256 } from '@benchpipe/records';
import { builtInSuite, checksFor } from '@benchpipe/suites';
import { fromJsonLines, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import t from 'tap';

/** A verified record that fails these checks and passes the rest. */
function failing(ids, fields = {}) {
  const { suite, mode } = record(fields);
  const checks = checksFor(builtInSuite(suite), mode).map(({ id }) => ({
    id,
    status: ids.includes(id) ? 'fail' : 'pass',
    evidence: '',
  }));
  return record({ attempt: { status: 'ok', html: '<p>One' }, checks, ...fields });
}

async function score(t, records, entries, ...args) {
  const saved = typeof entries === 'string' ? entries : JSON.stringify(entries);
  const cwd = scratch(t, { 'o.yaml': saved });
  const result = await tool('bench-score', [...(entries ? ['--overrides', 'o.yaml'] : []), ...args], {
    cwd,
    input: toJsonLines(records),
  });
  const scored = fromJsonLines(result.stdout);
  return { ...result, scored, points: scored.map((one) => one.score?.points) };
}

const entry = { model: 'a/x', check: 'earns-coins', status: 'pass', reason: 'seen' };
const broken = failing(['earns-coins'], { label: 'The X' });

t.test("a person's verdict counts, the script's stays, and scoring again undoes it", async (t) => {
  const saved = '\ufeff\r\n- model: A/X\r\n  check: Earns-Coins\r\n\r\n  status: PASS\r\n  reason: seen\r\n';
  const { scored, exitCode, stderr } = await score(t, [broken], saved, '--fail-under', '1');
  t.same([exitCode, stderr], [0, '']);
  const overruled = [{ check: 'earns-coins', status: 'pass', was: 'fail', reason: 'seen' }];
  t.strictSame(scored, [{ ...broken, score: { points: 5, max: 5, unknown: 0, overruled } }]);
  t.strictSame((await score(t, scored, [entry])).scored, scored, 'twice is once');
  t.strictSame((await score(t, scored, '')).scored, [{ ...broken, score: { points: 4, max: 5, unknown: 0 } }]);
});

t.test('the last entry wins, and one that agrees with the script marks nothing', async (t) => {
  const { scored, stderr, exitCode } = await score(t, [broken], [entry, { ...entry, status: 'fail' }]);
  t.strictSame([scored[0].score, exitCode], [{ points: 4, max: 5, unknown: 0 }, 0]);
  t.match(stderr, 'field [1] changes nothing: the script too says fail');
});

t.test('it reaches strict scores and the rubric', async (t) => {
  const advisory = [{ ...entry, check: 'looks-right', status: 'fail' }];
  t.same((await score(t, [failing([])], advisory)).points, [5]);
  t.same((await score(t, [failing([])], advisory, '--strict')).points, [9]);
  const build = failing(['no-globals'], { suite: 'flip-match', mode: 'build' });
  const { scored } = await score(t, [build], [{ ...entry, check: 'no-globals' }]);
  t.same(scored[0].score.rubric['code-quality'], { points: 2, unknown: 0 });
});

t.test('an entry must mean one page', async (t) => {
  const pages = ['<p>One', '<p>Two', '<p>One'];
  const trials = pages.map((html, at) => failing(['earns-coins'], { trial: at + 1, attempt: { status: 'ok', html } }));
  const records = [trials[0], failing([], { model: 'b' }), ...trials.slice(1)];
  const [one, two] = pages.map((html) => sha256(html).slice(0, 8));
  const refused = await score(t, records, [entry, { ...entry, model: 'b', status: 'fail' }]);
  t.same([refused.exitCode, refused.points], [2, [4, 4, 4, 4]], 'every record is written, and the good entry applied');
  t.match(refused.stderr, `2 different pages; give page, one of ${one} (tea-garden, trial 1), ${two} (`);
  t.same((await score(t, records, [{ ...entry, page: one.toUpperCase() }])).points, [5, 5, 4, 5]);
  t.same((await score(t, records, [{ ...entry, trial: 2 }])).points, [4, 5, 5, 4]);

  const parts = ['D1P1', 'D1P2'].map((task) =>
    failing(['answer-correct'], { suite: 'aoc', mode: 'build', task, attempt: { status: 'ok' } }),
  );
  const answer = { ...entry, check: 'answer-correct' };
  t.match(await score(t, parts, [answer]), { exitCode: 2, stderr: /give task, one of D1P1, D1P2/ });
  t.same((await score(t, parts, [{ ...answer, task: 'd1p2' }])).points, [0, 1]);
});

t.test('an entry that matches nothing is bad input, with a suggestion', async (t) => {
  const mistakes = [
    [{ model: 'x' }, 'model "x" matches nothing; did you mean a/x?'],
    [{ model: 'the x' }, 'model "the x" matches nothing; did you mean a/x?'],
    [{ check: 'earn-coins' }, 'check "earn-coins" matches nothing; did you mean earns-coins?'],
    [{ check: 'fun' }, 'check "fun" matches nothing; choose from earns-coins, sells-upgrade'],
    [{ trial: 2 }, 'trial "2" matches nothing; choose from 1'],
    [{ page: 'abcd' }, `page "abcd" matches nothing; choose from ${sha256('<p>One').slice(0, 8)}`],
    [
      { model: 'cut' },
      'check "earns-coins" matches nothing: the runs of cut that it names have no check to overrule (truncated)',
    ],
  ];
  const records = [broken, record({ model: 'cut', attempt: { status: 'truncated' } })];
  const { stderr, exitCode, points } = await score(
    t,
    records,
    mistakes.map(([fields]) => ({ ...entry, ...fields })),
  );
  t.same([exitCode, points], [2, [4, 0]]);
  for (const [at, [, message]] of mistakes.entries()) t.match(stderr, `o.yaml: field [${at}].${message}`);
});

t.test('a malformed entry is named by its field', async (t) => {
  for (const [fields, stderr] of [
    [{ reason: undefined }, /\[0\].reason is missing/],
    [{ reason: ' ' }, /\[0\].reason is empty/],
    [{ status: 'ok' }, /\[0\].status must be one of pass, fail, unknown/],
    [{ page: 'game.html' }, /\[0\].page must be 4 or more digits/],
    [{ row: 'planning', points: 1 }, /\[0\] must have either check and status, or row and points/],
  ])
    t.match(await score(t, [broken], [{ ...entry, ...fields }]), { exitCode: 2, stderr });
});
