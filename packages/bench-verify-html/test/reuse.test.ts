import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { isAlreadyJudged, withFingerprint } from '@benchpipe/verifiers/html/fingerprint';
import t from 'tap';

const COUNTER = '<h1>Counter</h1><button onclick="this.textContent++">0</button>';
const answer = record({ suite: 'smoke', attempt: { status: 'ok', html: COUNTER } });

t.test('--reuse starts no browser for what has been judged, and plays the rest', needs('chromium'), async (t) => {
  const cwd = scratch(t, { 'counter.html': COUNTER });
  const verify = (args, records, env = {}) =>
    tool('bench-verify-html', ['--jobs', '1', ...args], { cwd, env, input: toJsonLines(records) });
  const judged = [
    ...fromJsonLines((await verify([], [answer])).stdout),
    ...fromJsonLines((await verify(['counter.html'], [])).stdout),
  ];
  const overruled = [{ check: 'loads', status: 'fail', was: 'pass', reason: 'seen' }];
  const scored = judged.map((one) => ({ ...one, score: { points: 4, max: 5, overruled } }));

  writeFileSync(join(cwd, 'no-browser'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const broken = { BENCH_BROWSER: join(cwd, 'no-browser') };
  const kept = await verify(['--reuse'], scored, broken);
  t.match(kept, { exitCode: 0, stderr: /kept the checks of 2 records/ });
  t.strictSame(fromJsonLines(kept.stdout), judged, 'with no score, as if they had been played');
  t.match(await verify(['--reuse'], [judged[0], answer], broken), { exitCode: 3, stderr: /did not start.*1 record$/s });
  t.match(await verify(['--reuse', 'counter.html'], []), { exitCode: 2, stderr: /--reuse is for records/ });
});

t.test('whatever could change a verdict has the page played again', async (t) => {
  const method = { engine: 'chromium', seed: 1 };
  const suite = { name: 'own', prompt: 'p', player: 'smoke', checks: [{ id: 'loads' }] };
  const checks = (status) => [{ id: 'loads', by: 'html', status, evidence: '' }];
  const judge = async (page, fields = {}) => {
    const played = record({ checks: checks('pass'), verifiers: { html: {} }, ...fields });
    return { suite, page, record: await withFingerprint(played, { record: played, suite, page }, method) };
  };
  const task = await judge({ html: COUNTER });
  t.ok(await isAlreadyJudged(task, { ...method, player: 'smoke', advisory: true, timeout: 5 }));
  const otherWays = {
    engine: 'jsdom',
    seed: 2,
    player: 'idle',
    advisory: false,
    realTime: true,
    coins: 'b',
    screenshot: false,
  };
  for (const [name, value] of Object.entries(otherWays))
    t.notOk(await isAlreadyJudged(task, { ...method, [name]: value }), name);
  for (const [name, value] of Object.entries({
    page: { html: '<p>Other' },
    suite: { ...suite, checks: [...suite.checks, { id: 'reacts' }] },
    record: { ...task.record, checks: [] },
  }))
    t.notOk(await isAlreadyJudged({ ...task, [name]: value }, method), name);

  const undecided = await judge(task.page, { checks: checks('unknown') });
  t.ok(await isAlreadyJudged(undecided, method));
  t.notOk(await isAlreadyJudged(undecided, { ...method, timeout: 5 }), 'more time could decide an unknown');
  t.notOk(await isAlreadyJudged(await judge(task.page, { verifiers: { html: { error: 'crashed' } } }), method));

  const inFolder = (code) => ({
    folder: scratch(t, { 'index.html': COUNTER, 'src/ui.ts': code }),
    entry: 'index.html',
  });
  const built = await judge(inFolder('one'));
  t.ok(await isAlreadyJudged({ ...built, page: inFolder('one') }, method), 'a workspace may move');
  t.notOk(await isAlreadyJudged({ ...built, page: inFolder('two') }, method), 'and none of its files change');
});
