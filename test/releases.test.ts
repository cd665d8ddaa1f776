// Each folder of releases/ was written by that release, and is never edited.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { builtInSuite } from '../packages/suites/src/index.ts';
import { fromJsonLines, needs, root, scratch, shell } from '../packages/testing/src/index.ts';
import { read } from './helpers.ts';

for (const release of readdirSync(join(root, 'test/releases'))) {
  const folder = join(root, 'test/releases', release);
  const { flags, checks, collect } = JSON.parse(read(folder, 'offered.json'));

  t.test(`what ${release} offered is still there`, async (t) => {
    for (const [command, names] of Object.entries(flags)) {
      const now = (await shell(`${command} --help`)).stdout.match(/(?<=^ +(-\w, )?)--[\w-]+/gm);
      t.strictSame(lost(names, now), [], command);
    }
    for (const [suite, ids] of Object.entries(checks)) {
      const now = builtInSuite(suite).checks.map(({ id }) => id);
      t.strictSame(lost(ids, now), [], suite);
    }
  });

  t.test(`what ${release} stored still opens`, async (t) => {
    const cwd = scratch(t);
    cpSync(folder, cwd, { recursive: true });
    const results = fromJsonLines(read(cwd, 'results.jsonl'));
    const asked = ({ id, attempt }) => ({ id, attempt });
    const scored = ({ id, score }) => ({ id, score });

    // The key's variable is unset, so a run that was not found could not be asked for.
    const collected = await shell(collect, { cwd });
    t.strictSame(
      fromJsonLines(collected.stdout).map(asked),
      results.map(asked),
      'paid runs are found, by the same ids',
    );
    const verified = await shell('bench-verify-html < results.jsonl | bench-score', { cwd });
    t.strictSame(fromJsonLines(verified.stdout).map(scored), results.map(scored), 'answers can be verified again');
    t.match(await shell('bench-table results.jsonl', { cwd }), { exitCode: 0, stdout: /example\/steady +5 of 5/ });
  });
}

t.test('the boards, the build and the tournament that 0.1.0 stored', needs('bwrap'), async (t) => {
  const cwd = scratch(t);
  cpSync(join(root, 'test/releases/0.1.0/agents'), cwd, { recursive: true });
  await shell('tar xzf git-folders.tar.gz', { cwd });
  const stored = (name) => fromJsonLines(read(cwd, name));
  const paidFor = ({ id, attempt }) => ({ id, startedAt: attempt.startedAt, seconds: attempt.seconds });
  const again = async (line, { attempt }, more = {}) => {
    const result = await shell(`${line} --agent-command "$AGENT"`, { cwd, env: { AGENT: attempt.agent }, ...more });
    return { ...result, records: fromJsonLines(result.stdout) };
  };

  const [built, boards] = [stored('built.jsonl'), stored('boards.jsonl')];
  for (const setup of ['', '--own-setup --no-sandbox']) {
    t.strictSame(
      (await again(`bench-collect ${setup} < build.jsonl`, built[0])).records.map(paidFor),
      built.map(paidFor),
      `the build is reused ${setup}`,
    );
    const { records } = await again(`bench-board run graph.json --model example/steady ${setup}`, boards[0]);
    t.strictSame(records.map(paidFor), [paidFor(boards[0])], `and the board ${setup}`);
  }
  t.equal((await shell('bench-board check runs/board/example__steady-*/board.jsonl', { cwd })).exitCode, 0);
  const table = (await shell('bench-table boards.jsonl', { cwd })).stdout;
  t.match(table, /example\/steady +9 of 9 .*--own-setup\n.*example\/idle +8 of 9 .*--own-setup/);

  const ledger = stored('tournament/aoc-ledger.jsonl');
  const line =
    'bench-aoc 2025 bash low --inputs ../inputs --puzzles ../puzzles --eject auto --stagger 0 --model example/steady --model example/hasty';
  const resumed = await again(line, ledger[0], { cwd: join(cwd, 'tournament') });
  t.strictSame(resumed.records.slice(0, 4).map(paidFor), ledger.map(paidFor), 'day 1 is not played again');
  const report = await shell('bench-table; bench-table tournament/aoc-ledger.jsonl --format html', {
    cwd,
    input: resumed.stdout,
  });
  t.match(
    report.stdout,
    /1 +example\/steady +4 of 4 .*--own-setup\n2 +example\/hasty +1 of 2 /,
    'and day 2 joins its row',
  );
  t.notMatch(report.stdout, new RegExp(`/tmp/stored|${cwd}`));
});

function lost(then, now) {
  return then.split(' ').filter((name) => !now.includes(name));
}
