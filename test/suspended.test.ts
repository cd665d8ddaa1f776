// A call is stopped as by Ctrl-Z or a laptop's lid, the same command is started, and then the first goes on.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { asking, bench, gate, REPLY, saying, stalling } from '../packages/bench-collect/test/helpers.ts';
import { fromJsonLines, needs, scratch, tool } from '../packages/testing/src/index.ts';
import { until } from '../packages/testing/src/machine.ts';

/** Longer than the runs' --timeout, and than any lock would have to last if it expired. */
const ASLEEP_MS = 9000;
const TIMEOUT = ['--timeout', '7s'];

t.jobs = 3;

async function suspend(t, first, start, wake) {
  process.kill(first.pid, 'SIGSTOP');
  const second = start();
  await Promise.all([
    saying(second, new RegExp(`waiting for bench-\\w+ \\(process ${first.pid} on `)),
    sleep(ASLEEP_MS),
  ]);
  process.kill(first.pid, 'SIGCONT');
  wake();
  const [one, other] = [await first, await second];
  t.same([one.exitCode, other.exitCode], [0, 0], one.stderr);
  t.equal(other.stdout, one.stdout, 'the second prints what the first has stored');
  const records = fromJsonLines(one.stdout);
  t.match(records[0].attempt, { status: 'ok', asleepSeconds: Number });
  t.match((await tool('bench-table', [], { input: one.stdout })).stdout, /^(?=.*s†)(?=.*† Not comparable)/s);
  return records;
}

/** An agent that notes each of its turns, and finishes once it is told to. */
function waitingAgent(t, files, work) {
  const cwd = scratch(t, files);
  const flags = [
    ...TIMEOUT,
    '--share',
    cwd,
    '--agent-command',
    `echo >> ${cwd}/turns; until [ -e ${cwd}/go ]; do sleep 0.1; done; ${work}`,
  ];
  const turns = () => (existsSync(join(cwd, 'turns')) ? readFileSync(join(cwd, 'turns'), 'utf8').length : 0);
  return { cwd, flags, turns, wake: () => writeFileSync(join(cwd, 'go'), '') };
}

t.test('bench-collect', async (t) => {
  const { open, opened } = gate();
  const server = await bench(t, () => ({ events: stalling(REPLY, opened) }));
  const start = () => server.start([asking('a')], TIMEOUT);
  const first = start();
  await server.received(1);
  await suspend(t, first, start, open);
  t.equal(server.requests.length, 1);
});

t.test('bench-board', needs('bwrap'), async (t) => {
  const graph = { tasks: [{ id: 'a', wave: 1, build: 'Go', files: ['a'], test: 'true' }] };
  const { cwd, flags, turns, wake } = waitingAgent(t, { 'g.json': JSON.stringify(graph) }, 'touch a');
  const start = () => tool('bench-board', ['run', 'g.json', '--no-inject-fault', ...flags], { cwd });
  const first = start();
  await until(turns);
  const [{ checks }] = await suspend(t, first, start, wake);
  t.same([turns(), checks.filter(({ status }) => status !== 'pass')], [1, []]);
});

t.test('bench-aoc', needs('bwrap'), async (t) => {
  const day = {
    'input.example': '',
    'input.real': '',
    'PART_1.description': 'Go',
    'PART_1.answer': 'D1P1',
    'PART_2.description': 'Go',
    'PART_2.answer': 'D1P2',
  };
  const files = Object.fromEntries(Object.entries(day).map(([name, text]) => [`p/Day01/${name}`, text]));
  const { cwd, flags, turns, wake } = waitingAgent(t, files, 'echo $BENCH_TASK > ANSWER.txt');
  const start = () =>
    tool('bench-aoc', [...'2025 bash --model a --puzzles p --inputs p --eject auto'.split(' '), ...flags], { cwd });
  const first = start();
  await until(turns);
  const records = await suspend(t, first, start, wake);
  t.same([turns(), records.map(({ checks }) => checks[0].status)], [2, ['pass', 'pass']]);
});
