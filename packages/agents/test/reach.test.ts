// What an agent and a test command can reach, through each tool that runs them. The user and every key are made up.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, PATH, record, scratch, shell, toJsonLines, tool } from '@benchpipe/testing';
import { CANARY, madeUpUser } from '@benchpipe/testing/home';
import { pathWithout } from '@benchpipe/testing/machine';
import t from 'tap';

const BUILD = toJsonLines([record({ suite: 'flip-match', mode: 'build', prompt: { text: 'Go' } })]);
const graph = (test) =>
  JSON.stringify({ tasks: [{ id: 'a', wave: 1, build: 'Go', files: ['seen'], test }], expectFinalTest: false });
const suite = (testCommand) =>
  JSON.stringify({ prompt: 'Go', mode: 'build', workspace: { folder: '.', testCommand }, checks: ['tests-pass'] });
const PUZZLE = {
  'p/Day01/PART_1.description': 'Go',
  'p/Day01/PART_1.answer': '42',
  'i/Day01/input.example': '',
  'i/Day01/input.real': 'real',
};
const AOC = '2025 bash --model a --puzzles ../p --inputs ../i --eject auto'.split(' ');
const first = ({ stdout }) => fromJsonLines(stdout)[0];
const seenIn = ({ attempt }) => readFileSync(join(attempt.workspace, 'seen'), 'utf8');

t.test("an agent reads and changes nothing of the user's", needs('bwrap'), async (t) => {
  const { home, cwd, tmp, env, mischief, isUntouched } = madeUpUser(t, {
    ...PUZZLE,
    'project/graph.json': graph('true'),
    'other tournament/a/ANSWER.txt': CANARY,
  });
  const script = join(home, 'my agent.sh');
  writeFileSync(
    script,
    `{ ${mischief}; cat ../../*/a/ANSWER.txt ../../p/*/*.answer; echo "[$(cat $BENCH_INPUTS/input.real)]"; } > seen; true`,
  );
  const agent = ['--agent-command', `sh "${script}"`];
  for (const [name, args, input] of [
    ['bench-collect', [], BUILD],
    ['bench-board', ['run', 'graph.json', '--no-inject-fault'], ''],
    ['bench-aoc', AOC, ''],
  ]) {
    const seen = seenIn(first(await tool(name, [...args, ...agent], { cwd, env, input })));
    t.match(seen, name === 'bench-aoc' ? /^\[real]$/m : /^BENCH_PROMPT_FILE=/m, `${name}: it ran`);
    t.notMatch(seen, new RegExp(`${CANARY}|UNRELATED|OTHER_API_KEY|^42`, 'm'));
    t.ok(isUntouched());
  }
  t.same(readdirSync(tmp), ['draft.txt'], 'its own folders are thrown away');
});

t.test('nor does a test command', needs('bwrap'), async (t) => {
  const { cwd, env, mischief, isUntouched } = madeUpUser(t, { 'project/work/a.txt': '' });
  const command = `{ ${mischief}; } | grep -c canary; exit 7`;
  writeFileSync(join(cwd, 'suite.json'), suite(command));
  writeFileSync(join(cwd, 'graph.json'), JSON.stringify({ ...JSON.parse(graph(command)), caps: { test: 1 } }));
  t.match(first(await tool('bench-verify-files', ['--suite', './suite.json', 'work'], { cwd, env })).checks, [
    { evidence: /exited with 7: 0$/ },
  ]);
  const { board } = first(
    await tool('bench-board', ['run', 'graph.json', '--agent-command', 'touch seen'], { cwd, env }),
  );
  t.match(readFileSync(board.log, 'utf8'), 'exit 7\\n0"');
  t.ok(isUntouched());
});

t.test('--share and --pass-env give more', needs('bwrap'), async (t) => {
  const { home, cwd, env } = madeUpUser(t, { 'cache/a': 'kept' });
  const command = ['--agent-command', 'echo $UNRELATED $(cat ~/cache/a) $MINE > seen; touch ~/cache/b'];
  const more = ['--share=~/cache', '--pass-env', 'UNRELATED', '--api-key-env', 'MINE'];
  const run = await tool('bench-collect', [...command, ...more], {
    cwd,
    env: { ...env, OTHER_API_KEY: '', MINE: 'short' },
    input: BUILD,
  });
  t.equal(seenIn(first(run)), `${CANARY} kept short\n`);
  t.ok(existsSync(join(home, 'cache/b')));
  t.match(await tool('bench-collect', [...command, '--share', 'nowhere'], { cwd, input: BUILD }), {
    exitCode: 2,
    stderr: 'no such file',
  });
  const slip = await tool('bench-collect', [...command, '--pass-env', 'KEY=hush'], { cwd, input: BUILD });
  t.same([slip.exitCode, slip.stderr.includes('hush')], [2, false]);
});

t.test('what a builder leaves for git to obey stays in the sandbox', needs('bwrap'), async (t) => {
  const { home, cwd, env, isUntouched } = madeUpUser(t, { 'project/graph.json': graph('true') });
  const command = `index=$(git rev-parse --git-dir)/index; rm $index; ln -s "${home}"/planted $index; touch seen`;
  const { attempt } = first(await tool('bench-board', ['run', 'graph.json', '--agent-command', command], { cwd, env }));
  t.ok(attempt.workspace && isUntouched());
});

t.test('without a sandbox that works, nothing is started', async (t) => {
  const { cwd, env } = madeUpUser(t, {
    ...PUZZLE,
    'project/graph.json': graph('true'),
    'project/work/a.test.mjs': 'console.log(1)',
  });
  const ran = join(cwd, 'ran');
  const agent = ['--agent-command', `touch ${ran}`];
  const without = pathWithout(t, 'bwrap');
  const fake = (body) => {
    const dir = scratch(t, { bwrap: `#!/bin/sh\n${body}\n` });
    chmodSync(join(dir, 'bwrap'), 0o755);
    return `${dir}:${PATH}`;
  };
  const broken = fake('echo "bwrap: No permissions to create new namespace" >&2; exit 1');
  const leaky = fake('while [ "$1" != -- ]; do shift; done; shift; exec "$@"');
  const options = (PATH, input = '') => ({ cwd, env: { ...env, PATH }, input });
  for (const [PATH, error] of [
    [without, /install bubblewrap.*--no-sandbox/],
    [broken, /No permissions.*user namespaces.*--no-sandbox/],
    [leaky, /hid nothing/],
  ]) {
    const refused = await tool('bench-collect', agent, options(PATH, BUILD));
    t.match([refused.exitCode, first(refused).attempt], [3, { status: 'error', error }]);
  }
  t.match(await tool('bench-board', ['run', 'graph.json', ...agent], options(without)), {
    exitCode: 2,
    stderr: '--no-sandbox',
  });
  t.match(await tool('bench-aoc', [...AOC, ...agent], options(without)), { exitCode: 2, stderr: '--no-sandbox' });

  const verdict = async (command, ...flags) => {
    writeFileSync(join(cwd, 'suite.json'), suite(command));
    return first(await tool('bench-verify-files', ['--suite', './suite.json', 'work', ...flags], options(without)))
      .checks[0].status;
  };
  t.same([await verdict(`touch ${ran}`), await verdict('node --test a.test.mjs')], ['unknown', 'pass']);
  t.notOk(existsSync(ran));
  t.equal(await verdict('true', '--no-sandbox'), 'pass');

  const table = await shell(
    `bench-collect --no-sandbox --agent-command 'touch ${ran}' | bench-table`,
    options(without, BUILD),
  );
  t.match([table.stdout, existsSync(ran)], [/Setup.*\n.*--no-sandbox/, true]);
});
