import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git } from '@benchpipe/agents';
import { tool } from '@benchpipe/testing';
import { hang, refuse, say, scriptedPi, write } from '@benchpipe/testing/scripted-pi';
import t from 'tap';
import { boardIn, task, taskIn } from './boards.ts';

const MODEL = 'local/steady';
const PLAIN = ['--model', MODEL, '--no-inject-fault'];
const good = (id) => [write({ [`${id}.txt`]: 'good\n' })];
const tries = (pi) =>
  pi.requests
    .filter(({ step }) => step === 0)
    .map(({ prompt }) => taskIn(prompt))
    .sort()
    .join(' ');

t.test('a clean run', async (t) => {
  const pi = await scriptedPi(t, { [MODEL]: ({ prompt }) => good(taskIn(prompt)) });
  const { run } = boardIn(t, { tasks: [task('a', 1), task('b', 1), task('c', 2, ['a'], { test: 'cat a.txt c.txt' })] });
  const result = await run(PLAIN, pi.env);
  t.match(result, {
    exitCode: 0,
    valid: true,
    attempt: { status: 'ok', costUsd: 0.027, tokens: { input: 6000, output: 600 } },
    board: { plan: 'named', outcome: 'passed', complete: 3, retries: 0, failedTests: 0, finalTest: 'pass' },
  });
  t.equal(await git(result.attempt.workspace, ['ls-files', '*.txt']), 'a.txt\nb.txt\nc.txt');
  t.equal(result.board.timeline.length, 10);
  const graph = join(dirname(result.board.log), 'graph.json');
  t.equal((await tool('bench-board', ['check', result.board.log, '--plan', graph])).exitCode, 0);
  t.same((await run(PLAIN, pi.env)).board, result.board, 'the same command again gives the same record');
  t.equal(tries(pi), 'a b c', 'and asks nobody');
});

t.test("a recovery from the model's own failures and from the planted fault", async (t) => {
  const firstTries = { b: [write({ 'b.txt': 'bad\n' })], c: [write({ 'c.txt': 'good\n', 'a.txt': 'mine' })] };
  const pi = await scriptedPi(t, {
    [MODEL]: ({ prompt, turn }) => (turn === 0 && firstTries[taskIn(prompt)]) || good(taskIn(prompt)),
  });
  const result = await boardIn(t, { tasks: [task('a', 1), task('b', 1), task('c', 1)] }).run(
    ['--model', MODEL],
    pi.env,
  );
  t.match(result, {
    valid: true,
    board: { outcome: 'passed', retries: 2, failedTests: 2, mendedTests: 2, fault: { taskId: 'a', mended: true } },
  });
  const told = (id) => pi.requests.findLast(({ prompt }) => taskIn(prompt) === id).prompt;
  t.match(told('a'), /^found go$/m);
  t.match(told('b'), /^found bad$/m);
  t.match(told('c'), /files that you do not own.*: a\.txt/);
  t.equal(readFileSync(join(result.attempt.workspace, 'a.txt'), 'utf8'), 'good\n');
});

t.test('a quarantine takes its dependents, and the rest go on', async (t) => {
  const pi = await scriptedPi(t, {
    [MODEL]: ({ prompt }) => (taskIn(prompt) === 'a' ? say('No.') : good(taskIn(prompt))),
  });
  const graph = { tasks: [task('a', 1), task('b', 2, ['a']), task('c', 2), task('d', 3, ['b', 'c'])] };
  const result = await boardIn(t, graph).run(PLAIN, pi.env);
  t.match(result, {
    exitCode: 1,
    valid: true,
    attempt: { status: 'ok' },
    board: { outcome: 'blocked', complete: 1, quarantines: 3, retries: 2, failedTests: 1, mendedTests: 0 },
  });
  t.equal(tries(pi), 'a a a c');
});

t.test('an outage, a kill and a cost limit use up no try, and lose nothing', async (t) => {
  let trouble = () => refuse(503, 'down');
  const pi = await scriptedPi(t, {
    [MODEL]: ({ prompt, step }) => (taskIn(prompt) === 'b' && step === 1 && trouble?.()) || good(taskIn(prompt)),
  });
  const { start, run } = boardIn(t, { tasks: [task('a', 1), task('b', 2)], caps: { build: 1, test: 1 } });
  const outage = await run(PLAIN, pi.env);
  t.match(outage, {
    exitCode: 3,
    attempt: { status: 'error', error: /provider failed.*down/ },
    board: { outcome: 'stopped', complete: 1 },
  });
  t.equal(outage.checks, undefined);

  trouble = () => {
    killed.kill('SIGKILL');
    return hang();
  };
  const killed = start(PLAIN, pi.env);
  t.equal((await killed).signal, 'SIGKILL');

  trouble = undefined;
  t.match(await run([...PLAIN, '--max-cost', '0.01'], pi.env), { exitCode: 1, attempt: { status: 'cost-stop' } });
  const done = await run(PLAIN, pi.env);
  t.match(done, { exitCode: 0, valid: true, board: { outcome: 'passed', retries: 0, quarantines: 0 } });
  t.equal(tries(pi), 'a b b b');
  t.ok(done.attempt.costUsd >= 0.0225, 'what was spent before the stops is counted');
});
