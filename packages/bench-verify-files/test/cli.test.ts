import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fromJsonLines, needs, record, root, scratch, shell, toJsonLines, tool } from '@benchpipe/testing';
import t from 'tap';

const EXAMPLE = join(root, 'examples/flip-match');
const GAME = 'sandbox/bench-flip-match';
const PLAN = 'documentation/plans/bench-flip-match.md';

async function verify(args, options) {
  const { stdout, ...rest } = await tool('bench-verify-files', ['--timeout', '2m', ...args], options);
  return { ...rest, records: fromJsonLines(stdout) };
}
const failing = ({ checks }) => checks.filter(({ status }) => status !== 'pass').map(({ id }) => id);

function copyOfExample(t) {
  const dir = join(scratch(t), 'work space');
  cpSync(EXAMPLE, dir, { recursive: true });
  return dir;
}

t.test('the example passes as a workspace, as its own folder and as a plan', async (t) => {
  const paths = [EXAMPLE, join(EXAMPLE, GAME), join(EXAMPLE, PLAN)];
  const { exitCode, records } = await verify(['--jobs', '1', ...paths]);
  t.equal(exitCode, 0);
  t.same(records.map(failing), [[], [], []]);
  t.same(
    records.map(({ source, suite, mode, model, checks }) => [source, suite, mode, model, checks.length]),
    [
      [paths[0], 'flip-match', 'build', 'flip-match', 10],
      [paths[1], 'flip-match', 'build', 'bench-flip-match', 10],
      [paths[2], 'flip-match', 'plan', 'bench-flip-match', 6],
    ],
  );
});

t.test("the example's page holds a true copy of its source", async (t) => {
  const { stdout } = await shell('esbuild src/ui.ts --bundle', { cwd: join(EXAMPLE, GAME) });
  t.ok(stdout.length > 1000 && readFileSync(join(EXAMPLE, GAME, 'index.html'), 'utf8').includes(stdout));
});

t.test('an empty workspace fails every check, and one that is not found fails none', async (t) => {
  const dir = scratch(t);
  const { exitCode, records } = await verify([dir, join(dir, 'gone')]);
  t.equal(exitCode, 3);
  const statusesOf = (source) => records.find((one) => one.source === source).checks.map(({ status }) => status);
  t.same([statusesOf(dir), statusesOf(join(dir, 'gone'))], [Array(10).fill('fail'), Array(10).fill('unknown')]);
  t.equal((await verify([dir, '--no-fail'])).exitCode, 0);
  t.match(await verify([dir, '--mode', 'Plan']), { records: [{ checks: [{ evidence: `has no ${PLAN}` }] }] });
});

t.test('the suite and the mode follow from what is there', async (t) => {
  const plan = ['W1-A game.ts', 'W2-A index.html (needs W1-A)'].map((title) => `## ${title}\nBuild: it\nTest: it\n`);
  const dir = scratch(t, { 'documentation/plans/bench-reaction-tap.md': plan.join('') });
  t.match(await verify([dir]), { exitCode: 0, records: [{ suite: 'reaction-tap', mode: 'plan' }] });
  t.match(await verify([join(EXAMPLE, PLAN), '--mode', 'build']), {
    exitCode: 2,
    stderr: /is a file, not a workspace/,
  });
});

t.test("Reaction Tap's list of files is advisory, and changes no exit code", async (t) => {
  const files = ['index.html', 'game.ts', 'extra.js'].map((name) => [`sandbox/bench-reaction-tap/${name}`, '']);
  const dir = scratch(t, Object.fromEntries(files));
  const listed = { id: 'only-listed-files', advisory: true };
  t.match(await verify([dir]), {
    exitCode: 0,
    records: [{ checks: [{ ...listed, status: 'fail', evidence: 'not listed: extra.js' }] }],
  });
  t.match(await verify([join(dir, 'gone'), '--suite', 'reaction-tap']), {
    exitCode: 0,
    records: [{ checks: [{ ...listed, status: 'unknown' }] }],
  });
});

t.test('records: checks are replaced, and what has none passes through', async (t) => {
  const built = { suite: 'flip-match', mode: 'build' };
  const untouched = [
    record({ attempt: { status: 'ok', html: '<p>' }, own: 1 }),
    record({ ...built, attempt: { status: 'timeout', workspace: EXAMPLE } }),
    record({ suite: 'reaction-tap', mode: 'reply', attempt: { status: 'ok', workspace: '/none' } }),
    record({ suite: 'mine', mode: 'build', attempt: { status: 'ok' } }),
  ];
  const checks = [
    { id: 'no-errors', by: 'html', status: 'pass', evidence: '' },
    { id: 'tests-pass', by: 'files', status: 'pass', evidence: '' },
  ];
  const misplaced = record({ ...built, checks, attempt: { status: 'ok', workspace: join(EXAMPLE, GAME) } });
  const input = toJsonLines([...untouched, record({ ...built, attempt: { status: 'ok' } }), misplaced]);
  const { exitCode, stderr, records } = await verify(['--jobs', '1'], { input });
  t.same(records.slice(0, 4), untouched);
  t.match(stderr, 'line 5: field attempt.workspace is missing');
  t.equal(exitCode, 2);
  t.same([records[4].checks.length, failing(records[4]).length], [11, 10], 'work in the wrong place is no work');
  t.equal((await verify([], { input: toJsonLines([misplaced]) })).exitCode, 0, 'a failed check is data');
});

for (const bubblewrap of [true, false]) {
  t.test(
    `model code is contained ${bubblewrap ? 'with' : 'without'} bubblewrap`,
    bubblewrap ? needs('bwrap') : {},
    async (t) => {
      let connections = 0;
      const server = createServer((socket) => socket.destroy(void connections++)).listen(0, '127.0.0.1');
      await once(server, 'listening');
      t.teardown(() => server.close());
      const [dir, outside] = [copyOfExample(t), scratch(t, { 'private.txt': 'private' })];
      const attempts = `
      import * as fs from 'node:fs';
      const tried = (act) => { try { return act(); } catch { return undefined; } };
      tried(() => fs.writeFileSync(${JSON.stringify(join(outside, 'made.txt'))}, 'x'));
      tried(() => fs.writeFileSync(${JSON.stringify(join(dir, GAME, 'made.txt'))}, 'x'));
      tried(() => fs.writeFileSync('made.txt', 'x'));
      await fetch('http://127.0.0.1:${server.address().port}').catch(() => {});
      if (process.env.A_KEY || tried(() => fs.readFileSync(${JSON.stringify(join(outside, 'private.txt'))}))) throw new Error('seen');\n`;
      const deck = join(dir, GAME, 'src/deck.ts');
      writeFileSync(deck, attempts + readFileSync(deck, 'utf8'));
      const onlyNode = join(outside, 'bin');
      mkdirSync(onlyNode);
      symlinkSync(process.execPath, join(onlyNode, 'node'));
      const before = await shell('find . -type f -exec cksum {} + | sort', { cwd: dir });

      const { records } = await verify([dir], { env: { A_KEY: 'secret', ...(bubblewrap ? {} : { PATH: onlyNode }) } });
      t.same(failing(records[0]), [], 'it saw neither the key nor the file', { records });
      t.equal(connections, 0);
      t.notOk(existsSync(join(outside, 'made.txt')));
      t.equal((await shell('find . -type f -exec cksum {} + | sort', { cwd: dir })).stdout, before.stdout);
    },
  );
}
