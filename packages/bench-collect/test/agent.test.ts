import { existsSync, readFileSync, renameSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fromJsonLines, needs, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { refuse, scriptedPi, write } from '@benchpipe/testing/scripted-pi';
import t from 'tap';

const build = (fields) => record({ suite: 'flip-match', mode: 'build', prompt: { text: 'Build it' }, ...fields });

async function collect(cwd, records, args, env = {}) {
  const options = { cwd, input: toJsonLines(records), env: { PI_CODING_AGENT_DIR: cwd, PI_OFFLINE: '1', ...env } };
  const result = await tool('bench-collect', args, options);
  return { ...result, attempts: fromJsonLines(result.stdout).map(({ attempt }) => attempt) };
}

const read = ({ workspace }, file) => readFileSync(join(workspace, file), 'utf8');

t.test('pi works under its own name for the model; an error is tried again, and a result is not', async (t) => {
  let down = true;
  const pi = await scriptedPi(t, { 'local/m': () => (down ? refuse(402, 'no credit') : [write({ 'a.txt': 'hi' })]) });
  const cwd = scratch(t);
  const run = () =>
    collect(cwd, [build({ route: { agentModel: 'local/m' }, effort: 'low' })], ['--agent', 'pi'], pi.env);
  t.match(await run(), { exitCode: 3, attempts: [{ status: 'error', error: /no credit/ }] });

  down = false;
  const good = await run();
  const [attempt] = good.attempts;
  t.equal(good.exitCode, 0);
  t.match(attempt, {
    status: 'ok',
    agent: 'pi',
    ownSetup: false,
    effort: 'low',
    costUsd: 0.009,
    tokens: { input: 2000, output: 200 },
  });
  t.ok(isAbsolute(attempt.workspace));
  t.equal(read(attempt, 'a.txt'), 'hi');
  t.match(readFileSync(attempt.transcript, 'utf8'), '"toolName":"write"');

  t.equal((await run()).stdout, good.stdout);
  t.equal(pi.requests.length, 3);
});

t.test('a raised limit starts afresh and keeps the stopped try; another agent is another run', async (t) => {
  const cwd = scratch(t);
  const command = ['--agent-command', 'ls > "$BENCH_STATE_DIR/found"; cp "$BENCH_STATE_DIR/found" .; sleep $BENCH_NAP'];
  const run = async (args, NAP) => (await collect(cwd, [build()], args, { BENCH_NAP: NAP })).attempts[0];
  const stopped = await run([...command, '--timeout', '1s'], '600');
  t.equal(stopped.status, 'timeout');
  t.same(await run([...command, '--timeout', '1s'], '0'), stopped);
  const done = await run(command, '0');
  t.equal(done.status, 'ok');
  t.equal(read(done, 'found'), 'node_modules\npackage.json\n');
  t.not(done.workspace, stopped.workspace);
  t.ok(existsSync(stopped.workspace));
  t.not((await run(['--agent-command', 'true'], '0')).workspace, done.workspace);
});

for (const dir of ['runs', '.']) {
  t.test(`with --dir ${dir}, an agent sees what is shared, but no other run`, needs('bwrap'), async (t) => {
    const cwd = scratch(t, { 'agent.sh': 'touch made; find "$TOP" -name made -o -name run.json | wc -l > seen' });
    const args = [
      '--dir',
      dir,
      '--jobs',
      '1',
      '--agent-command',
      'sh "$TOP/agent.sh"',
      '--share',
      '.',
      '--pass-env',
      'TOP',
    ];
    const records = [build(), build({ trial: 2 }), build({ suite: 'reaction-tap' })];
    const { attempts } = await collect(cwd, records, args, { TOP: cwd });
    t.same(
      attempts.map((attempt) => read(attempt, 'seen').trim()),
      ['1', '1', '1'],
    );
  });
}

t.test('a key reaches neither the record nor the transcript', async (t) => {
  const args = ['--api-key-env', 'MINE', '--agent-command', 'echo "denied: hunter2-hunter2" >&2; exit 4'];
  const { attempts, stdout, stderr } = await collect(scratch(t), [build()], args, { MINE: 'hunter2-hunter2' });
  t.match(attempts, [{ status: 'error', error: 'exit code 4: denied: [key removed]' }]);
  t.notMatch(stdout + stderr + readFileSync(attempts[0].transcript, 'utf8'), 'hunter2');
});

t.test('a store that was moved still leads to its workspaces', async (t) => {
  const cwd = scratch(t);
  const args = ['--agent-command', 'echo $BENCH_WORD > word'];
  await collect(cwd, [build()], args, { BENCH_WORD: 'first' });
  renameSync(join(cwd, 'runs'), join(cwd, 'moved'));
  const { attempts } = await collect(cwd, [build()], [...args, '--dir', 'moved'], { BENCH_WORD: 'second' });
  t.equal(read(attempts[0], 'word'), 'first\n');
});

t.test('an unknown agent is bad usage', async (t) => {
  t.match(await collect(scratch(t), [build()], ['--agent', 'acme']), { exitCode: 2, stderr: /--agent-command/ });
});
