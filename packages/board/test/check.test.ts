import t from 'tap';
import { checkLog } from '../src/check/check-log.ts';
import { toEntry } from '../src/check/read-log.ts';
import { soundGraph } from '../src/graph/graph.ts';

const GRAPH = {
  tasks: [
    { id: 'A', wave: 'W1' },
    { id: 'B', wave: 'W1', dependsOn: ['A'] },
    { id: 'C', wave: 'W2' },
    { id: 'D', wave: 'W2', dependsOn: ['B'] },
  ],
  expectFinalTest: true,
};

const event = (type, taskId, detail) => ({ type, taskId, detail });
const to = (id, status, from) => event('task_status', id, { from, to: status });
const start = (id) => [to(id, 'in_progress'), event('task_started', id)];
const built = (id) => [event('build_verdict', id, { verdict: 'pass' }), to(id, 'testing')];
const merged = (id, outcome = 'merged') => event('merge_result', id, { outcome });
const passed = (id) => [event('test_verdict', id, { verdict: 'pass' }), to(id, 'merging')];
const finish = (id) => [built(id), passed(id), merged(id), to(id, 'complete')];
const whole = (id) => [start(id), finish(id)];
const retry = (id, attemptKind, attempt) => event('task_retry', id, { attemptKind, attempt });
const failed = (id, kind) => event(`${kind}_verdict`, id, { verdict: 'fail' });
const testFails = (id, attempt) => [built(id), failed(id, 'test'), retry(id, 'test', attempt), to(id, 'in_progress')];
const quarantined = (id, cause) => event('task_quarantined', id, { cause });
const cascade = [quarantined('A', 'root'), quarantined('B', 'dependency'), quarantined('D', 'dependency')];
const began = event('final_test_started');
const verdict = (verdict) => event('final_test_verdict', undefined, { verdict });
const final = [began, verdict('pass')];
const rest = [whole('B'), whole('C'), whole('D'), final];

function check(events, graph = GRAPH) {
  const entries = events.flat(9).flatMap((one, at) => toEntry({ id: `e${at + 1}`, ...one }, at + 1) ?? []);
  return checkLog({ entries, damaged: [] }, graph ? soundGraph(graph, 'graph') : undefined);
}
const unmet = (checks) => checks.filter(({ status }) => status !== 'pass');

const VALID = {
  'a clean run among other events': [event('board_init'), event('nudge', 7, 'x'), whole('A'), rest],
  'no merging step, and a skipped merge logged late': [
    start('A'),
    built('A'),
    to('A', 'complete'),
    merged('A', 'skipped'),
    rest,
  ],
  'a conflict, then a merge': [
    start('A'),
    built('A'),
    passed('A'),
    merged('A', 'conflict'),
    to('A', 'in_progress'),
    finish('A'),
    rest,
  ],
  'the last try passes': [
    start('A'),
    failed('A', 'build'),
    retry('A', 'build', 1),
    testFails('A', 1),
    testFails('A', 2),
    finish('A'),
    rest,
  ],
  'the last failure logged': [start('A'), retry('A', 'build', 1), retry('A', 'build', 2), cascade, whole('C'), final],
  'the last failure not logged': [
    start('A'),
    testFails('A', 1),
    testFails('A', 2),
    built('A'),
    cascade,
    whole('C'),
    final,
  ],
  'dependents first, with statuses': [
    start('A'),
    retry('A', 'build', 1),
    cascade.toReversed().map((one) => [to(one.taskId, 'quarantined'), one]),
    whole('C'),
    final,
  ],
  'a task reopened after a failed final test': [
    whole('A'),
    rest.slice(0, 3),
    began,
    verdict('fail'),
    to('D', 'planned'),
    whole('D'),
    final,
  ],
  'tries start anew after a requeue': [
    start('A'),
    retry('A', 'build', 2),
    cascade,
    ['A', 'B', 'D'].map((id) => to(id, 'planned')),
    start('A'),
    retry('A', 'build', 1),
    finish('A'),
    rest,
  ],
  'failed and blocked are terminal': [
    start('A'),
    to('A', 'failed'),
    to('B', 'blocked'),
    to('D', 'blocked'),
    whole('C'),
    final,
  ],
};

const BROKEN = [
  [
    'status-transitions',
    /line 3, task_status e3: A went from in_progress to merging/,
    [start('A'), to('A', 'merging', 'testing'), merged('A'), to('A', 'complete'), rest],
  ],
  ['status-transitions', /A went from complete to in_progress/, [whole('A'), rest, to('A', 'in_progress')]],
  ['verdict-after-start', /build_verdict e2: A had not started/, [to('A', 'in_progress'), finish('A'), rest]],
  [
    'attempt-caps',
    /A was tried again past its build cap of 2/,
    [start('A'), retry('A', 'build', 3), finish('A'), rest],
  ],
  ['attempt-caps', /past its test cap of 3/, [start('A'), [1, 1, 1].map((n) => testFails('A', n)), finish('A'), rest]],
  [
    'merge-integrity',
    /A was never merged/,
    [start('A'), built('A'), passed('A'), merged('A', 'error'), to('A', 'complete'), rest],
  ],
  ['merge-integrity', /A was merged 2 times/, [whole('A'), merged('A'), rest]],
  [
    'merge-integrity',
    /D was merged during a final test/,
    [
      whole('A'),
      whole('B'),
      whole('C'),
      start('D'),
      built('D'),
      to('D', 'complete'),
      began,
      merged('D'),
      verdict('pass'),
    ],
  ],
  [
    'wave-order',
    /C started while B, of the earlier wave W1, was planned/,
    [whole('A'), whole('C'), whole('B'), whole('D'), final],
  ],
  [
    'dependency-order',
    /B started while A, which it needs, was in_progress/,
    [start('A'), whole('B'), finish('A'), rest.slice(1)],
  ],
  [
    'quarantine-cascade',
    /A was quarantined before it had used up a cap/,
    [start('A'), failed('A', 'build'), cascade, whole('C'), final],
  ],
  [
    'quarantine-cascade',
    /before it had used up/,
    [start('A'), retry('A', 'build', 1), testFails('A', 1), cascade, whole('C'), final],
  ],
  [
    'quarantine-cascade',
    /of A never reached D/,
    [start('A'), retry('A', 'build', 2), cascade.slice(0, 2), to('D', 'blocked'), whole('C'), final],
  ],
  [
    'quarantine-cascade',
    /C was quarantined for a dependency/,
    [whole('A'), whole('B'), quarantined('C', 'dependency'), whole('D'), final],
  ],
  ['final-test-order', /started while D was planned/, [whole('A'), whole('B'), whole('C'), final, whole('D')]],
  ['final-test-order', /has no verdict/, [whole('A'), rest, began]],
  ['final-test-order', /no final test was running/, [whole('A'), rest, verdict('pass')]],
  ['final-test-order', /expects a final test/, [whole('A'), rest.slice(0, 3)]],
];

for (const [name, events] of Object.entries(VALID)) t.same(unmet(check(events)), [], name);

for (const [id, evidence, events] of BROKEN) {
  const found = unmet(check(events));
  t.same(
    found.map((one) => `${one.id} ${one.status}`),
    [`${id} fail`],
    `only ${id} is broken`,
    { found },
  );
  t.match(found[0]?.evidence, evidence);
}

t.equal(new Set(BROKEN.map(([id]) => id)).size, check([]).length, 'every invariant has a log that breaks it');
t.same(
  unmet(check([whole('A'), rest], null)).map(({ id, status }) => `${id} ${status}`),
  ['wave-order', 'dependency-order', 'quarantine-cascade', 'final-test-order'].map((id) => `${id} unknown`),
  'without the graph',
);
t.match(check([start('A'), cascade], null)[6], { status: 'fail' }, 'what can be seen without the graph still fails');
t.match(unmet(check([whole('A'), whole('X'), rest]))[0], { status: 'unknown', evidence: 'X is not in the graph' });
t.same(unmet(check([start('A'), retry('A', 'build', 3), finish('A'), rest], { ...GRAPH, caps: { build: 4 } })), []);
