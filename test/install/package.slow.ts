import { existsSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { chatServer } from '../../packages/testing/src/chat-server.ts';
import { findProgram, fromJsonLines, needs, root, scratch } from '../../packages/testing/src/index.ts';
import { exampleReply, read } from '../helpers.ts';
import { asUser, freshClone, SYSTEM_PATH } from './helpers.ts';

const MOST_PACKAGES = 120;
const MOST_MB = 120;
const { bin, version } = JSON.parse(read(root, 'package.json'));

const PLACES = {
  'into an empty project': { flags: '', programs: 'node_modules/.bin', modules: 'node_modules' },
  'with -g': { flags: '-g --prefix "$PWD"', programs: 'bin', modules: 'lib/node_modules' },
};

t.test('from the tarball', async (t) => {
  const [clone, out] = [await freshClone(t), scratch(t)];
  const { stdout, stderr, exitCode } = await asUser(`npm pack --pack-destination ${out}`, clone);
  t.equal(exitCode, 0, 'npm pack, in a clone that was never set up', { stderr });
  rmSync(clone, { recursive: true });
  for (const [name, place] of Object.entries(PLACES)) {
    await t.test(name, async (t) => works(t, await install(t, join(out, stdout.split('\n').at(-1)), place)));
  }
});

for (const [name, place] of Object.entries(PLACES)) {
  t.test(`from a git URL, ${name}`, async (t) => {
    const clone = await freshClone(t);
    const installed = await install(t, `git+file://${clone}`, place);
    rmSync(clone, { recursive: true });
    await works(t, installed);
  });
}

async function install(t, source, { flags, programs, modules }) {
  const dir = scratch(t, { 'package.json': '{}' });
  const { exitCode, stderr } = await asUser(`npm install ${flags} ${source}`, dir);
  t.equal(exitCode, 0, 'npm install', { stderr });
  return { programs: join(dir, programs), modules: join(dir, modules) };
}

async function works(t, { programs, modules }) {
  const paths = readdirSync(modules, { recursive: true });
  const packages = paths.filter((path) => /(^|node_modules\/)(@[^/]+\/)?[^/]+\/package\.json$/.test(path)).length;
  const megabytes = Math.ceil(paths.reduce((sum, path) => sum + lstatSync(join(modules, path)).blocks * 512, 0) / 1e6);
  t.ok(packages > 1 && packages <= MOST_PACKAGES, `${packages} packages`);
  t.ok(megabytes <= MOST_MB, `${megabytes} MB on disk`);
  for (const file of ['LICENSE', 'dist/THIRD-PARTY-LICENSES.txt', 'dist/play.d.ts', 'schemas/record.schema.json']) {
    t.ok(existsSync(join(modules, 'benchpipe', file)), file);
  }

  const cwd = scratch(t);
  const env = { PATH: `${programs}:${SYSTEM_PATH}`, EXAMPLES: join(modules, 'benchpipe/examples') };
  const run = (script, more) => asUser(script, cwd, { ...env, ...more });
  const prints = async (t, script, stdout, more) => t.match(await run(script, more), { exitCode: 0, stdout }, script);

  for (const name of Object.keys(bin)) await prints(t, `${name} --version`, version);

  const server = await chatServer(t, ({ model }) => exampleReply(model.replace('example/', '')));
  const ask = `bench-prompt tea-garden --model example/steady --model example/crashes | bench-collect --base-url ${server.url}`;
  const mainJob = (t, engine, more) =>
    prints(
      t,
      `${ask} | bench-verify-html --engine ${engine} | bench-score | tee results.jsonl | bench-table`,
      /example\/steady +5 of 5.*\n.*example\/crashes +1 of 5/,
      more,
    );
  await mainJob(t, 'happy-dom');
  await prints(t, 'bench-table results.jsonl --format html', /^<!doctype html>/i);
  await t.test('in Chromium', needs('chromium'), (t) => mainJob(t, 'chromium'));
  await t.test('on jsdom, under bubblewrap', needs('bwrap'), async (t) => {
    const spy = scratch(t, { bwrap: `#!/bin/sh\necho "$*" >> "$0.log"\nexec ${findProgram('bwrap')} "$@"\n` });
    await run(`chmod +x ${spy}/bwrap`);
    await mainJob(t, 'jsdom', { PATH: `${spy}:${env.PATH}` });
    t.match(read(spy, 'bwrap.log'), `${modules}/benchpipe/dist/`, 'the page was played inside it');
  });

  const [{ checks }] = fromJsonLines((await run('bench-verify-files "$EXAMPLES/flip-match"')).stdout);
  t.strictSame([...new Set(checks.map(({ status }) => status))], ['pass'], 'a workspace passes');
  t.match(checks.map(({ id }) => id).join(' '), 'tests-pass', 'its tests too, which need tsx');
  await prints(
    t,
    'bench-verify-html --suite "$EXAMPLES/todo-suite/suite.yaml" "$EXAMPLES/todo-suite/answers/working.html"',
    '"pass"',
  );
  await prints(
    t,
    'bench-board run quick --model example/idle --agent-command true --no-fail | bench-table',
    'example/idle',
  );
  await prints(t, '"$EXAMPLES/aoc/run" tournament', 'example/steady');
}
