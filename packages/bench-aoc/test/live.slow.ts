import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, shell } from '@benchpipe/testing';
import { sleeper, until } from '@benchpipe/testing/machine';
import { bash, refuse, say, scriptedPi } from '@benchpipe/testing/scripted-pi';
import t from 'tap';
import { agents, COMMON, outline, SOLVE, setUp, UNATTENDED } from './helpers.ts';

/** A tmux server on a socket of the test's own. `screen` and `type` go to the pane `%0`. */
function privateTmux(t, dir, env) {
  const tmux = async (args) => (await shell(`tmux -u ${args}`, { cwd: dir, env: { ...env, TMUX: undefined } })).stdout;
  const screen = (pane = '%0') => tmux(`capture-pane -p -J -S - -t '${pane}'`);
  const type = async (text) => {
    writeFileSync(join(dir, 'typed'), text);
    await tmux(`load-buffer '${dir}/typed' \\; paste-buffer -t %0`);
  };
  let seen = 0;
  const expect = async (text) => {
    const found = await until(async () => (await screen()).indexOf(text, seen) + 1, screen);
    seen = found;
  };
  const windows = async () => (await tmux("list-windows -a -F '#{window_name}'")).split('\n').sort();
  t.teardown(() => tmux('kill-server'));
  return { tmux, screen, type, expect, windows };
}

t.test('two days, typed into tmux, with the real pi', needs('tmux'), async (t) => {
  const { sleep, count } = sleeper();
  const answer =
    (text) =>
    ({ prompt }) => {
      const [file] = /PART_\d\.description/.exec(prompt);
      return [bash(`touch solve.sh; ${text} ${file} > ANSWER.txt`), say('DONE')];
    };
  const pi = await scriptedPi(t, {
    "local/it's #1.5": answer("grep -o '[0-9][0-9]$'"),
    'local/wrong': answer('echo'),
    'local/wrong:silent': [bash(sleep)],
  });
  const { dir, work, env, ledger, read } = setUp(t);
  const { tmux, screen, type, expect, windows } = privateTmux(t, dir, env);
  // Only bench-aoc has pi's settings, not the tmux server.
  const settings = Object.entries(pi.env).map(([name, value]) => `${name}=${value}`);
  const command = `${settings.join(' ')} bench-aoc 2025 --inputs ../inputs --days 1-2 --stagger 0.2 > ../out; echo exit $?; cat`;
  await tmux(`-f /dev/null new-session -d -x 160 -y 50 -n main -c ${work} /bin/sh -c '${command}'`);
  await tmux('new-window -d -n local__wrong cat');

  await expect('LANGUAGE');
  await type('bash\n');
  await expect('THINKING');
  await type('high\n');
  await expect("with: local/it's #1.5, local/wrong, local/wrong:silent");

  await expect('description of D1P1');
  const description = `--- Day 1 ---\n\n\n\tIt's "long": ${'é word '.repeat(900)}\ndone\n\nWrite 11`;
  await type(`${description}\x04`);
  await until(async () => count() === 1 && (await screen()).match(/finished, answered/g)?.length === 2, screen);
  t.equal(readFileSync(join(work, 'local__wrong/PART_1.description'), 'utf8'), `${description}\n`);
  t.same(await windows(), ["local__it's #1_5", 'local__wrong', 'local__wrong', 'local__wrong:silent', 'main']);
  const panes = await tmux("list-panes -a -F '#{pane_id} #{window_name}'");
  t.match(await screen(/^(%\d+) local__it/m.exec(panes)[1]), /Solve Advent of Code.*solve\.sh/s, 'pi shows its work');
  t.match(await screen(), /local\/wrong:silent +working +\d+ s +1,100 tokens +\$0\.0045 +bash/);
  await type('done\n');
  await expect('The right answer to D1P1?');
  t.equal(count(), 0, 'done interrupts those still working');

  await type('1l\n');
  await expect('Eject ');
  await type('fix\n11\n');
  await expect("1.  local/it's #1.5");
  await expect('Eject local/wrong?');
  await type('n\n');
  await expect('Eject local/wrong:silent?');
  await type('y\n');
  await expect('closing the window local__wrong:silent');

  for (const [day, part] of [
    [1, 2],
    [2, 1],
    [2, 2],
  ]) {
    await expect(`description of D${day}P${part}`);
    await type(`../puzzles/Day0${day}/PART_${part}.description\n`);
    await expect('All have finished');
    await type(`done\n${day}${part}\n${day === 1 ? 'y\n' : ''}`);
  }
  await expect('exit 0');

  const records = fromJsonLines(read('out'));
  t.same(outline(records), [
    "D1P1 local/it's #1.5 ok pass",
    'D1P1 local/wrong ok fail',
    'D1P1 local/wrong:silent no-artifact fail ejected',
    "D1P2 local/it's #1.5 ok pass",
    'D1P2 local/wrong ok fail ejected',
    "D2P1 local/it's #1.5 ok pass",
    "D2P2 local/it's #1.5 ok pass",
  ]);
  t.same(ledger(), records);
  t.match(records.at(-1).attempt, { tokens: { input: 2000, output: 200 }, costUsd: 0.009, effort: 'high' });
  const firsts = pi.requests.filter(({ model, step }) => model.includes('#') && step === 0);
  t.same(
    firsts.map(({ turn }) => turn),
    [0, 1, 0, 1],
    'part 2 continues a conversation, and a new day does not',
  );
  t.same(await windows(), ['local__wrong', 'main'], "the user's window of the same name is left");
  t.match(await screen(), /^bench-aoc: local\/wrong is ejected after D1P2/m, 'typing ahead leaves whole lines');
  t.match(await screen(), /Model +D1P1 +D1P2 +D2P1 +D2P2 +Total/);
});

t.test('outside tmux it makes a session, and after Ctrl-C it resumes in the same window', needs('tmux'), async (t) => {
  const { dir, env, start } = setUp(t);
  const { screen, windows } = privateTmux(t, dir, env);
  const args = [
    ...COMMON,
    '--days',
    '1',
    ...agents({ 'a.b': `echo thinking; until [ -e $TOP/go ]; do sleep 0.1; done; ${SOLVE}` }),
  ];
  const first = start(args, { stdin: 'pipe' });
  first.stdin.write('Write 11\n\x04\n');
  await until(async () => (await screen()).includes('thinking'));
  first.kill('SIGINT');
  t.match(await first, { exitCode: 130, stdout: '', stderr: /tmux attach -t bench-aoc-.*the same command resumes/s });

  const second = start(args, { stdin: 'pipe' });
  let said = '';
  second.stderr.on('data', (chunk) => {
    said += chunk;
  });
  await until(async () => (await screen()).match(/thinking/g)?.length === 2);
  t.same(await windows(), ['a_b']);
  writeFileSync(join(dir, 'go'), '');
  await until(() => said.includes('All have finished'));
  second.stdin.write('done\n11\nskip\n');
  const { stdout, exitCode } = await second;
  t.equal(exitCode, 0);
  t.same(outline(stdout), ['D1P1 a.b ok pass']);
  t.same(await windows(), ['']);
});

t.test(
  'unattended in tmux: a retry is waited for, and a provider that stays down is an error',
  needs('tmux'),
  async (t) => {
    let asked = 0;
    const scripts = {
      'local/down': () => refuse(401, 'no such key'),
      'local/flaky': () => [refuse(503, 'overloaded'), bash(SOLVE)][asked++],
    };
    const retry = { maxRetries: 1, baseDelayMs: 300, provider: { maxRetries: 0 } };
    const pi = await scriptedPi(t, scripts, { settings: { retry } });
    const { dir, env, start } = setUp(t);
    for (const kind of ['description', 'answer']) rmSync(join(dir, `puzzles/Day01/PART_2.${kind}`));
    const { tmux, windows } = privateTmux(t, dir, env);
    const TMUX = await tmux("-f /dev/null new-session -d -n main -P -F '#{socket_path},#{pid},0' cat");
    const { stdout, stderr } = await start([...UNATTENDED, '--days', '1'], {
      env: { ...pi.env, TMUX, TMUX_PANE: '%0' },
    });
    t.same(outline(stdout), ['D1P1 local/down error', 'D1P1 local/flaky ok pass']);
    t.match(stderr, /no such key.*closing the window local__down/s);
    t.same(await windows(), ['main']);
  },
);
