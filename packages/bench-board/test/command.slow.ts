import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs, scratch, shell, tool } from '@benchpipe/testing';
import t from 'tap';
import { boardIn, resultOf, task } from './boards.ts';

const GOOD = 'echo good > "$BENCH_TASK.txt"';
const by = (command) => ['--agent-command', command, '--no-inject-fault'];
const read = ({ attempt }, name) => readFileSync(join(attempt.workspace, name), 'utf8');

t.test('the presets', async (t) => {
  const cwd = scratch(t, {
    'sum.mjs': 'export const sum = (list) => list.reduce((a, b) => a + b, 0);',
    'words.mjs': 'export const words = (text) => text.trim().split(/\\s+/);',
    'round.mjs': 'export const round = (n) => Math.round(n * 10) / 10;',
    'mean.mjs':
      'import { sum } from "./sum.mjs"; import { round } from "./round.mjs"; export const mean = (l) => round(sum(l) / l.length);',
    'lengths.mjs':
      'import { words } from "./words.mjs"; export const lengths = (text) => words(text).map((w) => w.length);',
    'meanLength.mjs':
      'import { mean } from "./mean.mjs"; import { lengths } from "./lengths.mjs"; export const meanLength = (t) => mean(lengths(t));',
  });
  const copy = `cp ${cwd}/$(sed -n 's/^- //p' "$BENCH_PROMPT_FILE") .`;
  for (const [name, tasks] of [
    ['quick', 3],
    ['smoke', 6],
  ]) {
    const result = resultOf(await tool('bench-board', ['run', name, '--agent-command', copy, '--share', cwd], { cwd }));
    t.match(result, {
      valid: true,
      board: { plan: 'preset', outcome: 'passed', tasks, retries: 0, fault: { mended: true } },
    });
  }
});

t.test('builders that commit, share a file, own a folder or have odd ids', async (t) => {
  const shared = { files: ['list'], test: 'test -s list' };
  const tasks = [
    task('../x y', 1, [], shared),
    task('z', 1, [], shared),
    task('d', 1, [], { files: ['./lib/'], test: 'touch litter; git diff --check && ls lib/a/b' }),
  ];
  const command =
    'if [ "$BENCH_TASK" = d ]; then mkdir -p lib/a; echo > lib/a/b; else echo "$BENCH_TASK" >> list; fi; git add -A && git commit -qm work';
  const result = await boardIn(t, { tasks }).run(by(command));
  t.match(result, { valid: true, board: { outcome: 'passed', retries: 0 } });
  t.equal(read(result, 'list'), '../x y\nz\n');
  t.notOk(existsSync(join(result.attempt.workspace, 'litter')), 'what a test leaves is not merged');
});

t.test('a conflict goes back to the builder, on top of the merged work', async (t) => {
  const tasks = [
    task('a', 1, [], { files: ['*.log'], test: 'true' }),
    task('b', 1, [], { files: ['one.*'], test: 'true' }),
  ];
  const result = await boardIn(t, { tasks }).run(by('echo $BENCH_TASK >> one.log'));
  t.match(result, { valid: true, board: { outcome: 'passed', retries: 1 } });
  t.same(read(result, 'one.log').trim().split('\n').sort(), ['a', 'b']);
});

t.test('the final test gets three tries, with a mend between them', async (t) => {
  const graph = { tasks: [task('a', 1)], finalTest: 'grep -c . a.txt | grep -x 3' };
  t.match(await boardIn(t, graph).run(by('echo good >> a.txt')), {
    valid: true,
    board: { outcome: 'passed', retries: 2, failedTests: 1, mendedTests: 1 },
  });
  const failed = await boardIn(t, graph).run(by('echo good > a.txt'));
  t.match(failed, { valid: true, board: { outcome: 'failed', finalTest: 'fail', mendedTests: 0 } });
  t.equal(failed.events.filter(({ type }) => type === 'final_test_verdict').length, 3);
});

t.test('a builder that gives up fails its try, and one that cannot reach its model stops the board', async (t) => {
  const { run } = boardIn(t, { tasks: [task('a', 1)] });
  t.match(await run(by('echo "I give up" >&2; exit 1')), { valid: true, board: { quarantines: 1, retries: 1 } });
  for (const command of [
    'echo "Error: 429 rate limited" >&2; exit 1',
    'echo "Please log in"; exit 1',
    'exit 1',
    'no-such-agent',
  ]) {
    t.match(await run(by(command)), { exitCode: 3, attempt: { status: 'error' }, board: { quarantines: 0 } }, command);
  }
  const late = await run([...by('sleep 600'), '--timeout', '1s']);
  t.match(late, { exitCode: 1, attempt: { status: 'timeout' } });
  t.same(
    (await run([...by('sleep 600'), '--timeout', '1s'])).events,
    late.events,
    'it stays as it is until the limit is raised',
  );
});

t.test('Ctrl-C closes the log in good order, and the run goes on later', async (t) => {
  const { cwd, start, run } = boardIn(t, { tasks: [task('a', 1), task('b', 2)] });
  const args = [...by(`[ "$BENCH_TASK" = a ] || [ -e ${cwd}/go ] || sleep 600; ${GOOD}`), '--share', cwd];
  const running = start(args);
  running.stderr.on('data', (text) => String(text).includes('b: started') && running.kill('SIGINT'));
  t.match(resultOf(await running), { exitCode: 130, attempt: { status: 'error' }, board: { outcome: 'stopped' } });
  writeFileSync(join(cwd, 'go'), '');
  t.match(await run(args), { valid: true, board: { outcome: 'passed', retries: 0 } });
});

t.test('a bad plan is refused before any agent starts', async (t) => {
  const { cwd, start } = boardIn(t, { tasks: [task('a', 1, ['b']), task('b', 1, ['a'])] });
  t.match(await start(by(GOOD)), {
    exitCode: 2,
    stdout: /^$/,
    stderr: 'graph.json: the dependencies form a cycle: a needs b needs a',
  });
  t.notOk(existsSync(join(cwd, 'runs')));
});

t.test("builders see no other task's work, and tests see no key", needs('bwrap'), async (t) => {
  const tasks = [task('a', 1, [], { test: 'test -z "$A_KEY"' }), task('b', 1)];
  const look = `${GOOD}; ls .. ../.. ../../workspace >> "$BENCH_TASK.txt"; touch ../../workspace/.git/config 2>/dev/null && echo config >> a.txt; true`;
  const result = await boardIn(t, { tasks }).run([...by(look), '--pass-env', 'A_KEY'], { A_KEY: 'secret-0123456789' });
  t.match(result, { board: { outcome: 'passed', retries: 0 } });
  t.notMatch(read(result, 'a.txt'), /2-b|board\.jsonl|config/);
});

t.test('on a terminal it draws the board, and prints for a person', needs('script'), async (t) => {
  const { cwd } = boardIn(t, { tasks: [task('a', 'W1')] });
  const { stdout } = await shell(
    `script -qec 'stty cols 100 rows 30; bench-board run graph.json --agent-command "echo good > a.txt"' /dev/null`,
    { cwd },
  );
  t.match(
    stdout,
    /a +W1 +in progress.*complete +test failed 1 of 3, planted fault.*✓ final-test-order.*passed: 1 of 1/s,
  );
});
