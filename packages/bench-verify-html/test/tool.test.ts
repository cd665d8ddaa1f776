import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, record, root, scratch, shell, toJsonLines, tool } from '@benchpipe/testing';
import t from 'tap';

const COUNTER = '<h1>Counter</h1><button onclick="this.textContent++">0</button>';
const verify = (args, options) => tool('bench-verify-html', args, options);

t.test('a page of no known kind gets the smoke checks, and says so', async (t) => {
  const cwd = scratch(t, { 'counter.html': COUNTER });
  const { stdout, stderr, exitCode } = await verify(['counter.html'], { cwd });
  const { checks, ...rest } = JSON.parse(stdout);
  t.equal(exitCode, 0);
  t.match(stderr, 'counter.html: no known game');
  t.match(rest, {
    suite: 'smoke',
    model: 'counter',
    source: 'counter.html',
    verifiers: { html: { player: 'smoke', seed: 1 } },
  });
  t.same(
    checks.map(({ id, status }) => `${id} ${status}`),
    [
      'loads pass',
      'shows-content pass',
      'reacts pass',
      'self-contained pass',
      'no-errors pass',
      `looks-right ${rest.verifiers.html.engine === 'chromium' ? 'pass' : 'unknown'}`,
    ],
  );
});

t.test('exit codes for named files', async (t) => {
  const cwd = scratch(t, {
    'dead.html': '<h1>Hi</h1><script>missing()</script>',
    'empty.html': '\n',
    'folder/x': '',
    'huge.html': 'x'.repeat(17 * 2 ** 20),
  });
  const smoke = (...args) => verify(['--player', 'smoke', ...args], { cwd });
  t.equal((await smoke('dead.html')).exitCode, 1);
  t.equal((await smoke('--no-fail', 'dead.html')).exitCode, 0);
  const mixed = await smoke('gone.html', 'folder', 'empty.html', 'huge.html', 'dead.html');
  t.equal(mixed.exitCode, 2);
  t.equal(fromJsonLines(mixed.stdout).length, 1, 'the good file is still played');
  for (const message of [
    'gone.html: no such file',
    'folder: is a folder',
    'empty.html: the file is empty',
    'huge.html: larger than the limit of 16 MB',
  ]) {
    t.match(mixed.stderr, message);
  }
});

t.test('records: failures are data, other fields pass, and old checks are replaced', async (t) => {
  const stale = {
    checks: [
      { id: 'old', by: 'html', status: 'fail', evidence: '' },
      { id: 'mine', by: 'me', status: 'pass', evidence: '' },
    ],
    score: { points: 0, max: 5 },
  };
  const played = record({
    suite: 'smoke',
    attempt: { status: 'ok', html: '<p>Still' },
    extra: { kept: true },
    ...stale,
  });
  const failed = record({ id: 'r2', attempt: { status: 'error', error: 'refused' } });
  const { stdout, exitCode } = await verify(['--jobs', '1'], { input: toJsonLines([played, failed]) });
  const [first, second] = fromJsonLines(stdout);
  t.equal(exitCode, 0);
  t.same(
    first.checks.map(({ id }) => id),
    ['mine', 'loads', 'shows-content', 'reacts', 'self-contained', 'no-errors', 'looks-right'],
  );
  t.same([first.extra, first.score], [{ kept: true }, undefined]);
  t.strictSame(second, failed);
});

t.test('a record without a page is named by line and field', async (t) => {
  const { stderr, exitCode } = await verify([], {
    input: toJsonLines([record(), record({ attempt: { status: 'ok' } })]),
  });
  t.equal(exitCode, 2);
  t.match(stderr, /line 1: field attempt is missing.*\n.*line 2: field attempt.html is missing/);
});

t.test('a game saved with a byte order mark and CRLF gets the same verdict', async (t) => {
  const game = readFileSync(join(root, 'corpus/idle/c1.html'), 'utf8');
  const cwd = scratch(t, { 'clean.html': game, 'windows.html': `\ufeff${game.replaceAll('\n', '\r\n')}` });
  const [one, other] = fromJsonLines((await verify(['clean.html', 'windows.html'], { cwd })).stdout);
  t.strictSame([one.checks, one.metrics], [other.checks, other.metrics]);
  t.equal(one.suite, 'tea-garden');
});

t.test('it ends quietly when its reader goes away', async (t) => {
  const input = toJsonLines(Array(500).fill(record({ suite: 'smoke', attempt: { status: 'ok', html: COUNTER } })));
  const { stderr, exitCode } = await shell('bench-verify-html --engine jsdom | head -n 1', { input });
  t.same({ stderr, exitCode }, { stderr: '', exitCode: 0 });
});

t.test('--steps prints the play for a person, with runs folded and each check where it was decided', async (t) => {
  const game = join(root, 'corpus/controls/plain.html');
  const { stdout, exitCode } = await verify(['--steps', '--engine', 'jsdom', game]);
  t.equal(exitCode, 0, 'the advisory looks-right is unknown here, which changes no exit code');
  t.match(stdout, /^ +0\.\d\d s +press "Pick" +Coins 0 → 1\n +✓ earns-coins: 0 to 1 at 1 s/m);
  t.match(stdout, /^ +[\d.]+ s +press "Pick" ×\d+ +Coins \d+ → \d+$/m);
  t.match(stdout, /press "Gloves \(20 coins\)" +Coins \d+ → \d+, now "Gloves \(40 coins\)"\n +✓ sells-upgrade/);
  t.match(stdout, /^ 100\.00 s +reload$/m);
  t.match(stdout, /plain.html: 5 of 5/);

  const cwd = scratch(t, { 'page.html': '<button onclick="this.textContent = 1">\u001b[2JGo\u202e</button>' });
  t.match((await verify(['--steps', '--player', 'smoke', 'page.html'], { cwd })).stdout, 'press "\\u001b[2JGo\\u202e"');
});

t.test('--no-advisory leaves out the advisory checks and changes no other', async (t) => {
  const run = async (...flags) => JSON.parse((await verify([...flags, join(root, 'corpus/idle/c1.html')])).stdout);
  const [all, scored] = await Promise.all([run(), run('--no-advisory')]);
  const verdicts = (checks) => checks.map(({ id, status, evidence }) => [id, status, evidence]);
  t.strictSame(verdicts(scored.checks), verdicts(all.checks.filter(({ advisory }) => !advisory)));
  t.strictSame(scored.metrics, all.metrics);
  const { play, step } = all.checks.find(({ id }) => id === 'sells-upgrade').at;
  t.match(all.plays[play].steps[step], { action: 'press', target: /\d/ });
});
