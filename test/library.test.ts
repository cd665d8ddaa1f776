import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { cdnServer, file } from '../packages/testing/src/cdn-server.ts';
import { chatServer, fenced } from '../packages/testing/src/chat-server.ts';
import { fromJsonLines, needs, record, root, scratch, shell, toJsonLines } from '../packages/testing/src/index.ts';

const PAGE = '<!doctype html><html><h1>Counter</h1><button onclick="this.textContent++">0</button></html>';

/** Runs a program that imports benchpipe, and gives what it returns. It must end by itself, having printed nothing else. */
async function program(t, body, files = {}, env = {}) {
  const cwd = scratch(t, {
    ...files,
    'main.mjs': `import { prompt, collect, verifyHtml, verifyFiles, score, table } from 'benchpipe';
      const failure = async (work) => { try { await work(); } catch (error) { return error.message; } };
      console.log(JSON.stringify(await (async () => { ${body} })()));`,
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/benchpipe'));
  const { stdout, stderr, exitCode } = await shell('node main.mjs', { cwd, env });
  t.same([stderr, exitCode], ['', 0], 'it prints nothing, and sets no exit code');
  return { cwd, result: JSON.parse(stdout) };
}

t.test('the functions give what the tools print, and share their store', async (t) => {
  const server = await chatServer(t, ({ model }) => (model === 'a/down' ? { status: 400 } : fenced(PAGE)));
  const { cwd, result } = await program(
    t,
    `const notices = [];
    const asked = await prompt('smoke', { model: ['a/x', 'a/down'], temperature: 0.5 });
    const answers = await collect(asked, { baseUrl: '${server.url}', timeout: '90s', onNotice: (line) => notices.push(line) });
    const one = score(await verifyHtml(answers[0], { engine: 'happy-dom' }));
    const handlers = ['SIGINT', 'SIGTERM'].map((signal) => process.listenerCount(signal));
    return { answers, one, notices, handlers, table: await table(one, { format: 'csv', partial: true }) };`,
  );
  t.match(result.answers, [{ attempt: { status: 'ok' } }, { attempt: { status: 'error' } }]);
  t.match(result.notices.at(-1), /1 ok/);
  t.same(result.handlers, [0, 0], "the caller's signals are its own");
  const { stdout } = await shell(
    `bench-prompt smoke --model a/x --model a/down --temperature 0.5 | grep a/x | bench-collect --base-url ${server.url} |
      bench-verify-html --engine happy-dom | bench-score | tee results.jsonl`,
    { cwd },
  );
  t.same(fromJsonLines(stdout), [result.one]);
  t.equal(server.requests.length, 2);
  t.equal(`${(await shell('bench-table results.jsonl --format csv --partial', { cwd })).stdout}\n`, result.table);
});

t.test('one call leaves nothing behind for the next, and a signal ends one', async (t) => {
  const server = await chatServer(t, ({ model }) => (model === 'a/slow' ? new Promise(() => {}) : fenced(PAGE)));
  const { result } = await program(
    t,
    `const [quick, slow] = await prompt('smoke', { model: ['a/x', 'a/slow'] });
    const options = { baseUrl: '${server.url}', apiKeyEnv: 'LATE_KEY' };
    const keyless = await collect(quick, options);
    process.env.LATE_KEY = 'late-key-123';
    const stopped = await failure(() => collect(slow, { ...options, signal: AbortSignal.timeout(500) }));
    return [keyless.attempt.error, stopped, (await collect(quick, options)).attempt.status];`,
  );
  t.match(result, [/LATE_KEY is not set/, /aborted/, 'ok']);
});

t.test('verifyHtml and table take a folder of libraries', needs('chromium'), async (t) => {
  const { env } = await cdnServer(t, { 'unpkg.com/a.js': file('window.a = 1') });
  const { result } = await program(
    t,
    `const one = await verifyHtml('page.html', { player: 'smoke', engine: 'chromium', libraries: 'libs' });
    (await import('node:fs')).renameSync('libs', 'moved');
    const notices = [];
    const reports = [await table(one, { format: 'html', onNotice: (line) => notices.push(line) })];
    reports.push(await table(one, { format: 'html' }), await table(one, { format: 'html', libraries: 'moved' }));
    return { points: score(one).score.points, notices, holds: reports.map((html) => html.includes('id="stage-library-')) };`,
    { 'page.html': `${PAGE}<script src="https://unpkg.com/a.js"></script>` },
    env,
  );
  t.match(result, { points: 5, notices: [/a.js is absent or damaged/], holds: [false, false, true] });
});

t.test('overrides, gates and baselines work, and bad input throws before any work', async (t) => {
  const run = (status) => record({ suite: 'own', checks: [{ id: 'loads', status, evidence: 'seen' }] });
  const { result } = await program(
    t,
    `const failed = ${JSON.stringify(run('fail'))};
    return [
      (await score(failed, { overrides: 'overrides.yaml', failUnder: 1 })).score.points,
      await failure(() => score([failed], { failUnder: 0.5 })),
      await table(failed, { baseline: 'before.jsonl' }),
      await failure(() => table(failed, { baseline: 'absent.jsonl' })),
      await failure(() => collect([failed], { dryRun: true })),
      await failure(() => collect([], { budget: -1 })),
      await failure(() => verifyHtml('absent.html')),
      await failure(() => verifyFiles([{ ...failed, trial: 0 }])),
      await failure(() => score(prompt('smoke', { model: 'a/x' }))),
    ];`,
    {
      'overrides.yaml': '- { model: a/x, check: loads, status: pass, reason: It loads. }',
      'before.jsonl': `\uFEFF${toJsonLines([run('pass')]).replace('\n', '\r\n')}`,
    },
  );
  t.match(result, [
    1,
    /is 0, below --fail-under 0.5/,
    /loads +pass +fail +regression/,
    /^absent.jsonl: no such file/,
    /^record 1: field prompt.text is missing/,
    /^--budget must be/,
    /^absent.html: no such file/,
    /^record 1: field trial must be/,
    /await it first/,
  ]);
});
