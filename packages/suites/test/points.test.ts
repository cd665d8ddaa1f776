import { builtInSuite, checksFor } from '@benchpipe/suites';
import { record } from '@benchpipe/testing';
import fc from 'fast-check';
import t from 'tap';
import { outcomeOf, scoreOf } from '../src/points/index.ts';

const check = (id, status = 'pass', more = {}) => ({ id, status, evidence: '', ...more });

/** A record on which every check of its suite passed, but for those in `statuses`. */
const verified = (suite, mode, statuses = {}, fields = {}) =>
  record({
    suite,
    mode,
    attempt: { status: 'ok' },
    checks: checksFor(builtInSuite(suite), mode).map(({ id }) => check(id, statuses[id])),
    ...fields,
  });

t.test('points', async (t) => {
  const tea = (statuses, fields?) => scoreOf(verified('tea-garden', 'reply', statuses, fields));
  t.same(tea({ 'keeps-clicks': 'fail' }), { points: 5, max: 5, unknown: 0 }, 'advisory checks do not count');
  t.same(tea({ 'earns-coins': 'unknown', 'no-errors': 'fail' }), { points: 3, max: 5, unknown: 1 });
  t.same(tea({}, { checks: [check('no-errors'), check('extra')] }), { points: 1, max: 5, unknown: 4 });
  t.equal(tea({}, { checks: [] }), undefined, 'nobody verified it');
  t.equal(tea({}, { attempt: { status: 'error' } }), undefined);
  for (const status of ['no-artifact', 'truncated', 'cost-stop', 'timeout']) {
    t.same(tea({}, { attempt: { status } }), { points: 0, max: 5, unknown: 0 }, status);
  }
});

t.test('a suite that we do not know counts its own checks', async (t) => {
  const checks = [check('a'), check('b', 'fail'), check('c', 'unknown'), check('d', 'fail', { advisory: true })];
  t.same(scoreOf(record({ suite: 'memory', checks })), { points: 1, max: 3, unknown: 1 });
  t.same(scoreOf(record({ suite: 'memory', attempt: { status: 'timeout' } })), { points: 0, max: 1, unknown: 0 });
});

t.test("a user's suite has weights", async (t) => {
  const listed = [
    { id: 'a', weight: 0.1 },
    { id: 'b', weight: 0.2 },
    { id: 'c', weight: 3 },
    { id: 'd', advisory: true },
  ];
  const definition = { name: 'own', prompt: 'p', checks: listed };
  const checks = [check('a'), check('b'), check('c', 'unknown'), check('d', 'fail')];
  const score = scoreOf(record({ suite: 'own', definition, checks }));
  t.same(score, { points: 0.3, max: 3.3, unknown: 3 });
  t.equal(outcomeOf(score), 'undecided');
});

const rubricRows = (run) =>
  Object.fromEntries(
    Object.entries(scoreOf(run).rubric).map(([row, { points, unknown }]) => [
      row,
      unknown ? [points, unknown] : points,
    ]),
  );

t.test('Planning, Building and Code quality', async (t) => {
  const plan = (statuses) => rubricRows(verified('flip-match', 'plan', statuses));
  t.same(plan({}), { planning: 2 });
  t.same(plan({ 'plan-waves': 'fail' }), { planning: 1 });
  t.same(plan({ 'plan-tasks': 'fail' }), { planning: 0 });
  const build = (statuses, fields?) => Object.values(rubricRows(verified('flip-match', 'build', statuses, fields)));
  t.same(build({ 'opens-without-build': 'fail' }), [2, 2]);
  t.same(build({ 'no-globals': 'fail' }), [2, 1]);
  t.same(build({ 'no-globals': 'fail', 'tests-assert': 'fail', 'dark-theme': 'fail' }), [1, 0]);
  t.same(build({ 'wins-only-at-end': 'fail' }), [0, 2]);
  t.same(build({ 'flip-animates': 'unknown' }), [[1, 1], 2]);
  t.same(build({}, { attempt: { status: 'timeout' } }), [0, 0]);
  const filesOnly = checksFor(builtInSuite('flip-match'), 'build', 'files').map(({ id }) => check(id));
  t.same(
    build({}, { checks: filesOnly }),
    [
      [0, 2],
      [1, 1],
    ],
    'what no verifier reported is unknown',
  );
});

t.test('Orchestration and Recovery', async (t) => {
  const rows = (changes, log = 'pass') => {
    const board = {
      tasks: 6,
      complete: 6,
      retries: 0,
      quarantines: 0,
      failedTests: 1,
      mendedTests: 1,
      finalTest: 'pass',
      ...changes,
    };
    const run = verified('flip-match', 'orchestrate', {}, { board });
    run.checks.push(check('wave-order', log, { by: 'board' }));
    const { points, max } = scoreOf(run);
    const isComplete = board.complete === board.tasks && board.finalTest === 'pass';
    t.same([points, max], [isComplete ? 24 : 23, 24], 'of the checks by the board, only board-completes is a point');
    const { orchestration, recovery } = rubricRows(run);
    return [orchestration, recovery];
  };
  t.strictSame(rows({}), [2, 2]);
  t.strictSame(rows({}, 'fail'), [0, 2]);
  t.strictSame(rows({}, 'unknown'), [[0, 2], 2]);
  t.strictSame(rows({ finalTest: 'fail', failedTests: 2 }), [1, 1]);
  t.strictSame(rows({ complete: 3, mendedTests: 0 }), [1, 0]);
  t.strictSame(rows({ complete: 2, failedTests: 0, mendedTests: 0 }), [0, undefined]);
});

t.test('losing sight of a check never lowers what a model may have earned', async (t) => {
  const ids = checksFor(builtInSuite('flip-match'), 'build').map(({ id }) => id);
  const status = fc.constantFrom('pass', 'pass', 'pass', 'pass', 'pass', 'pass', 'fail', 'unknown');
  const statuses = fc.record(Object.fromEntries(ids.map((id) => [id, status])));
  const ceilings = (found) => {
    const score = scoreOf(verified('flip-match', 'build', found));
    return [score, ...Object.values(score.rubric)].map(({ points, unknown }) => points + unknown);
  };
  const property = fc.property(statuses, fc.constantFrom(...ids), (seen, hidden) => {
    const blind = ceilings({ ...seen, [hidden]: 'unknown' });
    return ceilings(seen).every((ceiling, at) => blind[at] >= ceiling);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});
