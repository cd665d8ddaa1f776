import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { findProgram, fromJsonLines, needs, PATH, root, scratch, shell } from '../packages/testing/src/index.ts';
import { until } from '../packages/testing/src/machine.ts';
import { read, recipesUnder } from './helpers.ts';

const [RECIPE] = recipesUnder('GNU parallel');
const MODELS = ['steady', 'cannot-sell', 'crashes'].map((name) => `--model example/${name}`).join(' ');

t.test('verifying over ssh', needs('parallel', 'sshd', 'ssh', 'ssh-keygen', 'chromium'), async (t) => {
  const cwd = scratch(t);
  const here = await shell(
    `bench-prompt tea-garden ${MODELS} | bench-collect --from "$EXAMPLES/replies" > answers.jsonl &&
     bench-prompt "$EXAMPLES/todo-suite/suite.yaml" --model example/working --model example/broken |
       bench-collect --from "$EXAMPLES/todo-suite/answers" >> answers.jsonl &&
     bench-verify-html --engine chromium < answers.jsonl | bench-score | tee here.jsonl | bench-table`,
    { cwd, env: { EXAMPLES: join(root, 'examples') } },
  );
  t.equal(here.exitCode, 0, here.stderr);
  t.match(here.stdout, /example\/steady +5 of 5/);

  async function spread(t, browsers) {
    const env = { PARALLEL_HOME: scratch(t), PARALLEL_SSH: await sshTo(t, browsers) };
    const { exitCode, stderr, stdout } = await shell(`${RECIPE.trim()} && bench-table results.jsonl`, { cwd, env });
    t.equal(exitCode, 0, stderr);
    t.equal(stdout, here.stdout, 'the same table as on one machine');
    t.strictSame(verdicts(read(cwd, 'results.jsonl')), verdicts(read(cwd, 'here.jsonl')), 'and the same evidence');
    return [...new Set(read(cwd, 'jobs.log').match(/\bhost\d/g))].sort();
  }
  const chromium = findProgram('chromium');

  await t.test('two hosts share the work', async (t) => {
    t.strictSame(await spread(t, { host1: chromium, host2: chromium }), ['host1', 'host2']);
  });
  await t.test('a host without a browser hands its batch on', async (t) => {
    t.strictSame(await spread(t, { host1: chromium, host2: 'no-such-browser' }), ['host1']);
  });
});

function verdicts(text) {
  return Object.fromEntries(fromJsonLines(text).map(({ id, checks, metrics }) => [id, { checks, metrics }]));
}

/** Starts an sshd on loopback for each host, with keys of its own, and returns the ssh command that knows them. */
async function sshTo(t, browsers) {
  const dir = scratch(t);
  for (const key of ['server', 'client']) await execa('ssh-keygen', ['-t', 'ed25519', '-N', '', '-f', join(dir, key)]);
  writeFileSync(join(dir, 'known_hosts'), `test-host ${read(dir, 'server.pub')}`);
  // Run as root, sshd wants the folder that its service would have made.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });
  const hosts = [];
  for (const [host, browser] of Object.entries(browsers)) {
    hosts.push(`Host ${host}`, `Port ${await startSshd(t, dir, browser)}`);
  }
  const shared = [
    'HostName 127.0.0.1',
    'HostKeyAlias test-host',
    `UserKnownHostsFile ${dir}/known_hosts`,
    `IdentityFile ${dir}/client`,
    'IdentitiesOnly yes',
    'BatchMode yes',
  ];
  writeFileSync(join(dir, 'config'), `${[...shared, ...hosts].join('\n')}\n`);
  return `ssh -F ${dir}/config`;
}

async function startSshd(t, dir, browser) {
  const port = await freePort();
  const settings = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${dir}/server`,
    `AuthorizedKeysFile ${dir}/client.pub`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
    `SetEnv "PATH=${PATH}" "BENCH_BROWSER=${browser}" "HOME=${dir}"`,
  ];
  const args = ['-D', '-e', '-f', '/dev/null', ...settings.flatMap((setting) => ['-o', setting])];
  const sshd = execa(findProgram('sshd'), args, { reject: false });
  t.teardown(() => sshd.kill());
  let log = '';
  sshd.stderr.on('data', (text) => {
    log += text;
  });
  await until(() => log.includes('Server listening') || sshd.exitCode !== null);
  t.match(log, 'Server listening', 'sshd has started');
  return port;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
