// Results that could pass for better, or worse, than they are.
import { cpSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { withoutFolders } from '../packages/io/src/index.ts';
import { agentLabel } from '../packages/tables/src/model/publishable.ts';
import { fromJsonLines, needs, root, scratch, shell, toJsonLines, tool } from '../packages/testing/src/index.ts';

t.test('a board that gets nothing done fails', needs('bwrap'), async (t) => {
  const cwd = scratch(t, {
    'g.json':
      '{"tasks": [{"id": "a", "wave": 1, "build": "Go", "files": ["a"], "test": "false"}], "caps": {"test": 1}}',
  });
  const { exitCode, stdout: input } = await tool('bench-board', ['run', 'g.json', '--agent-command', 'true'], { cwd });
  t.match(
    [exitCode, JSON.parse(input).checks.at(-1)],
    [1, { id: 'board-completes', status: 'fail', evidence: '0 of 1 tasks' }],
  );
  t.equal((await tool('bench-score', ['--fail-under', '1'], { input })).exitCode, 1);
  t.equal((await tool('bench-board', ['run', 'g.json', '--agent-command', 'true', '--no-fail'], { cwd })).exitCode, 0);
});

t.test('records that are lost in mid-pipe are missed, and pass no gate', async (t) => {
  const asked = fromJsonLines((await shell('bench-prompt smoke --model a/x --model b/y --trials 2')).stdout);
  const checks = ['loads', 'shows-content', 'reacts', 'self-contained', 'no-errors'].map((id) => ({
    id,
    status: 'pass',
    evidence: '',
  }));
  const all = asked.map((record) => ({ ...record, attempt: { status: 'ok' }, checks }));
  const cwd = scratch(t, { 'all.jsonl': toJsonLines(all), 'none.jsonl': '' });
  const input = toJsonLines([all[0], all[2], all[2]]);
  const run = (line, options = { input }) => shell(line, { cwd, ...options });

  t.match(await run('bench-table'), { exitCode: 0, stdout: '2 runs that bench-prompt asked for are missing' });
  t.match(JSON.parse((await run('bench-table --format json')).stdout), [{ missing: 2 }]);
  t.match((await run('bench-table --format junit')).stdout, /<error message="2 runs/);
  t.match(await run('bench-score --fail-under 0.9'), { exitCode: 3, stderr: /from 0.5 to 1, with 2 missing/ });
  t.match(await run('bench-table --baseline all.jsonl'), { exitCode: 3 });
  const partial = await run('bench-score --fail-under 1 --partial | bench-table --partial --baseline all.jsonl');
  t.same([partial.exitCode, /missing/.test(partial.stdout + partial.stderr)], [0, false]);
  for (const line of ['bench-table none.jsonl --baseline all.jsonl', 'bench-table all.jsonl --baseline none.jsonl'])
    t.match(await run(line, {}), { exitCode: 3, stderr: 'nothing to compare' }, line);
});

t.test('a workspace is found after the project is renamed, and one that is gone fails nothing', async (t) => {
  const top = scratch(t);
  const inStore = 'flip-match/a__x-build-1-0123456789abcdef/try-1/workspace';
  cpSync(join(root, 'examples/flip-match'), join(top, 'new/store', inStore), { recursive: true });
  const [asked] = fromJsonLines((await shell('bench-prompt flip-match --mode build --model a/x')).stdout);
  const input = toJsonLines([{ ...asked, attempt: { status: 'ok', workspace: join(top, 'old/store', inStore) } }]);
  const run = async (line) => {
    const { stdout, exitCode } = await shell(`${line} | bench-score`, { cwd: join(top, 'new'), input });
    return { exitCode, ...JSON.parse(stdout) };
  };
  t.match(await run('bench-verify-files'), {
    score: { points: 9 },
    attempt: { workspace: join(top, 'new/store', inStore) },
  });
  mkdirSync(join(top, 'disk'));
  renameSync(join(top, 'new/store'), join(top, 'disk/kept'));
  t.match(await run('bench-verify-html --engine jsdom --dir ../disk/kept'), { score: { points: 14 } });
  rmSync(join(top, 'disk'), { recursive: true });
  t.match(await run('bench-verify-files | bench-verify-html'), { exitCode: 3, score: { points: 0, unknown: 23 } });
});

t.test('a report names an agent by its program and a hash, and names no folder', async (t) => {
  for (const [command, name] of [
    ['KEY=sk-hush /home/me/bin/claude -p', 'claude'],
    ['node "/home/me/my agents/run.mjs" --key hush', 'run.mjs'],
    ['sh -c hush', 'sh'],
    ['$(hush)', 'command'],
  ]) {
    t.match(agentLabel(command), new RegExp(`^${name} [0-9a-f]{8}$`));
  }
  t.equal(
    withoutFolders(
      'cannot read /home/me/my runs/a/run.json or "~/b/c.txt", at file:///opt/x/y.js:3; see https://a.test/v1/models, src/deck.ts and </p>',
    ),
    'cannot read …/run.json or "…/c.txt", at …/y.js:3; see https://a.test/v1/models, src/deck.ts and </p>',
  );
});
