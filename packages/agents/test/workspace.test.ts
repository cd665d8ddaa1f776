import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs, root } from '@benchpipe/testing';
import t from 'tap';
import { addHarnessFiles, createWorkspace, git } from '../src/index.ts';
import { setUp } from './helpers.ts';

const TYPESCRIPT = `echo 'export const n: number = await 7;' > n.ts
echo 'import { n } from "./n.js"; console.log(n as number)' > n.test.mts
node --import tsx --test n.test.mts && node_modules/.bin/tsx n.test.mts > out`;

t.test('a workspace is clean to git and runs TypeScript', async (t) => {
  const { turn, cwd, read } = setUp(t, { 'runs/own/work/stale': '', 'package.json': '{"type":"commonjs"}' });
  await createWorkspace(cwd);
  t.notOk(existsSync(join(cwd, 'stale')));
  t.equal(await git(cwd, ['status', '--porcelain']), '');
  t.match(await turn({ command: TYPESCRIPT }), { status: 'ok' });
  t.equal(read('out'), '7\n');
  t.equal(await git(cwd, ['status', '--porcelain']), '?? n.test.mts\n?? n.ts\n?? out');
});

t.test('other runs are hidden, while a worktree keeps its repository', needs('bwrap'), async (t) => {
  const { turn, dir, cwd, read } = setUp(t, { 'runs/other/secret': 'theirs', ledger: 'theirs', 'runs/input': 'given' });
  const repository = join(dir, 'runs/own/repository');
  await createWorkspace(repository);
  await git(repository, ['worktree', 'add', '--quiet', '-b', 'task', cwd]);
  await addHarnessFiles(cwd);
  const command = `${TYPESCRIPT} && git add -A && git commit -qm Work || exit 1
    cat ${dir}/runs/other/secret ${dir}/ledger ${dir}/runs/input > seen
    ls ${dir}/runs >> seen
    for path in ${dir}/runs/new ${dir}/runs/input ${root}/node_modules/tsx; do test -w $path && echo $path; done > writable
    mkdir ${dir}/runs/other && echo made >> writable; true`;
  const view = {
    hidden: [join(dir, 'runs'), join(dir, 'ledger'), join(dir, 'missing')],
    readable: [join(dir, 'runs/input')],
    writable: [join(repository, '.git')],
  };
  t.match(await turn({ command, view, flags: { share: [dir] } }), { status: 'ok' });
  t.equal(read('seen'), 'giveninput\nown\n');
  t.equal(read('writable'), '');
  t.equal(await git(repository, ['ls-tree', '--name-only', 'task']), 'n.test.mts\nn.ts\nout');
  t.equal(readFileSync(join(dir, 'runs/other/secret'), 'utf8'), 'theirs');
});
