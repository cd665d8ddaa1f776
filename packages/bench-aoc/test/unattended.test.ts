import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, root, scratch, shell } from '@benchpipe/testing';
import { sleeper, until } from '@benchpipe/testing/machine';
import { bash, refuse, scriptedPi } from '@benchpipe/testing/scripted-pi';
import t from 'tap';
import { agents, outline, SOLVE, setUp, UNATTENDED } from './helpers.ts';

const DAY_1 = [...UNATTENDED, '--days', '1'];

t.test('a killed run resumes at the same part, and pays for nothing twice', async (t) => {
  const { sleep, count } = sleeper();
  const { start, dir, work, ledger, read } = setUp(t);
  const log = 'echo $BENCH_TASK >> $TOP/$BENCH_MODEL.log';
  const stall = `if [ $BENCH_TASK = D1P2 ] && [ ! -e $TOP/go ]; then ${sleep}; fi`;
  const args = [
    ...UNATTENDED,
    ...agents({ fast: `${log}; ${SOLVE}`, slow: `${log}; ${stall}; ${SOLVE}`, wrong: `${log}; echo 0 > ANSWER.txt` }),
  ];
  const first = start(args);
  const plays = () => JSON.parse(read('work/.bench-aoc/tournament.json')).parts[1].plays;
  await until(() => count() === 1 && plays()[0].status === 'ok' && plays()[1].seconds > 1);
  first.kill('SIGKILL');
  t.equal(fromJsonLines((await first).stdout).length, 3);
  await until(() => count() === 0);

  writeFileSync(join(dir, 'go'), '');
  const second = await start(args);
  t.equal(second.exitCode, 0);
  const passes = ['D1P1', 'D1P2', 'D2P1', 'D2P2'].flatMap((task) => [`${task} fast ok pass`, `${task} slow ok pass`]);
  t.same(outline(second.stdout), [...passes, 'D1P1 wrong ok fail ejected'].sort());
  t.same(ledger(), fromJsonLines(second.stdout));
  t.ok(
    ledger().find(({ task, model }) => task === 'D1P2' && model === 'slow').attempt.seconds > 1,
    'its clock went on',
  );
  t.equal((await start(args)).stdout, second.stdout);
  t.same(
    ['fast', 'slow', 'wrong'].map((model) => read(`${model}.log`).trim().replaceAll('\n', ' ')),
    ['D1P1 D1P2 D2P1 D2P2', 'D1P1 D1P2 D1P2 D2P1 D2P2', 'D1P1'],
  );
  t.same(readdirSync(work).sort(), ['.bench-aoc', 'aoc-ledger.jsonl', 'fast', 'slow', 'wrong']);
});

t.test(
  'with pi: a provider error ejects nobody and is tried again, and the cost limit voids a late answer',
  async (t) => {
    let down = true;
    const pi = await scriptedPi(
      t,
      {
        'local/flaky': () => (down ? refuse(503, 'overloaded') : [bash(SOLVE)]),
        'local/dear': [{ ...bash(SOLVE), usage: { input: 2_000_000, output: 0 } }],
      },
      { settings: { enabledModels: ['local/*:high', 'gone'] } },
    );
    const { start, dir } = setUp(t);
    for (const kind of ['description', 'answer']) rmSync(join(dir, `puzzles/Day01/PART_2.${kind}`));
    const first = await start(DAY_1, { env: pi.env });
    t.match(first, { exitCode: 3, stderr: /"gone", which matches nothing.*skipping D1P2/s });
    t.same(outline(first.stdout), ['D1P1 local/dear cost-stop fail ejected', 'D1P1 local/flaky error']);
    down = false;
    const second = await start(DAY_1, { env: pi.env });
    t.equal(second.exitCode, 0);
    t.same(outline(second.stdout), ['D1P1 local/dear cost-stop fail ejected', 'D1P1 local/flaky ok pass']);
  },
);

t.test('only an answer to this part, written in time, counts', async (t) => {
  const { sleep, count } = sleeper();
  const { start } = setUp(t, { 'puzzles/Day01/PART_2.answer': '\ufeff 11\r\n', 'work/stale/ANSWER.txt': '11' });
  const models = agents({
    stale: 'true',
    once: '[ $BENCH_TASK = D1P2 ] || echo " 11 " > ANSWER.txt',
    lingers: `touch solve.sh; echo 11 > ANSWER.txt; [ $BENCH_TASK = D1P2 ] || ${sleep}`,
    late: `setsid ${sleep}; echo 11 > ANSWER.txt`,
    link: 'ln -s $TOP/puzzles/Day01/PART_1.answer ANSWER.txt',
  });
  const records = fromJsonLines((await start([...DAY_1, ...models, '--timeout', '4s'])).stdout);
  t.same(outline(records), [
    'D1P1 late timeout fail ejected',
    'D1P1 lingers ok pass',
    'D1P1 link no-artifact fail ejected',
    'D1P1 once ok pass',
    'D1P1 stale no-artifact fail ejected',
    'D1P2 lingers ok pass',
    'D1P2 once no-artifact fail ejected',
  ]);
  t.equal(count(), 0);
  t.same(
    records.filter(({ tournament }) => tournament.noSource).map(({ model }) => model),
    ['once'],
  );
});

t.test('each model is timed from its own start to its answer', async (t) => {
  const { start, work } = setUp(t);
  const args = [...DAY_1.filter((arg) => !['--stagger', '0'].includes(arg)), '--stagger', '1s'];
  const { stdout } = await start([...args, ...agents({ a: `${SOLVE}; sleep 0.5`, b: `${SOLVE}; sleep 0.5` })]);
  for (const { model, attempt } of fromJsonLines(stdout).filter(({ task }) => task === 'D1P2')) {
    const written = statSync(join(work, model, 'ANSWER.txt')).mtimeMs;
    t.ok(Math.abs(Date.parse(attempt.startedAt) + attempt.seconds * 1000 - written) < 15, model);
  }
});

t.test(
  'an agent sees its own folder and the inputs, even where they lie among the puzzles',
  needs('bwrap'),
  async (t) => {
    const { start, read } = setUp(t, { 'puzzles/Day01/input.example': '', 'puzzles/Day01/input.real': 'real' });
    const look = `find $TOP/work $TOP/puzzles -type f -size +0 ! -name seen > seen; ${SOLVE}`;
    const args = DAY_1.map((arg) => (arg === '../inputs' ? '../puzzles' : arg));
    await start([...args, ...agents({ a: look, b: SOLVE })]);
    t.same(
      read('work/a/seen')
        .trim()
        .split('\n')
        .map((path) => path.split('/').slice(-2).join('/'))
        .sort(),
      ['Day01/input.real', 'Day01/prompt.txt', 'a/PART_1.description', 'a/PART_2.description'],
    );
  },
);

t.test('a mended answer file undoes an ejection, and the model catches up', async (t) => {
  const { start, dir } = setUp(t, { 'puzzles/Day01/PART_1.answer': '0' });
  const args = [...DAY_1, ...agents({ right: SOLVE, zero: 'echo 0 > ANSWER.txt' })];
  t.match(outline((await start(args)).stdout), ['D1P1 right ok fail ejected', 'D1P1 zero ok pass']);
  writeFileSync(join(dir, 'puzzles/Day01/PART_1.answer'), '11');
  t.same(outline((await start(args)).stdout), [
    'D1P1 right ok pass',
    'D1P1 zero ok fail ejected',
    'D1P2 right ok pass',
    'D1P2 zero ok fail ejected',
  ]);
});

t.test('the example runs with no key', async (t) => {
  const work = scratch(t);
  const { stdout, exitCode } = await shell(`${root}/examples/aoc/run ${work}`, { env: { PI_CODING_AGENT_DIR: work } });
  t.equal(exitCode, 0);
  t.match(stdout, /example\/steady +4 of 4/);
  t.match(stdout, /example\/hasty .* after D2P1/);
  t.match(stdout, /example\/silent .* after D1P2/);
  t.ok(existsSync(join(work, 'example__steady/solution.mjs')));
});
