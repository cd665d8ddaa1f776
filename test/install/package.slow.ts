import { cpSync, existsSync, lstatSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import t from 'tap';
import { chatServer } from '../../packages/testing/src/chat-server.ts';
import { findProgram, fromJsonLines, needs, root, scratch } from '../../packages/testing/src/index.ts';
import { exampleReply, read } from '../helpers.ts';
import { asUser, COMMIT, freshClone, SYSTEM_PATH } from './helpers.ts';

const MOST_PACKAGES = 120;
const MOST_MB = 120;
const { bin, version, dependencies, devDependencies } = JSON.parse(read(root, 'package.json'));

const IN_PROJECT = { flags: '', programs: 'node_modules/.bin', modules: 'node_modules' };
const GLOBAL = { flags: '-g --prefix "$PWD"', programs: 'bin', modules: 'lib/node_modules' };
/** Most of what npm unpacks to build from git, and no part of the build. clone.slow.ts has npm install them. */
const FOR_CHECKS_ONLY = /^(@biomejs\/|@mariozechner\/|@types\/|(tap|tap-parser|typescript|fast-check)$)/;

// Every install must be whole. The source decides only which files there are, and the place only where the dependencies
// lie, so those are put to work once in each place, and the rest of the tools once.

let packedFiles: string[] = [];

t.test('from the tarball', async (t) => {
  const [clone, out] = [await freshClone(t), scratch(t)];
  const { stdout, stderr, exitCode } = await asUser(`npm pack --pack-destination ${out}`, clone);
  t.equal(exitCode, 0, 'npm pack, in a clone that was never set up', { stderr });
  rmSync(clone, { recursive: true });
  const tarball = join(out, stdout.split('\n').at(-1));
  const [inProject, global] = [await install(t, tarball, IN_PROJECT), await install(t, tarball, GLOBAL)];
  packedFiles = ownFiles(inProject);
  await t.test('into an empty project', (t) =>
    check(t, inProject, [isWhole, usesItsDependencies, runsTheRest, isALibrary]),
  );
  await t.test('with -g', (t) => check(t, global, [isWhole]));
});

t.test('from a git URL', async (t) => {
  const clone = await freshClone(t);
  const unused = Object.keys(devDependencies).filter((name) => FOR_CHECKS_ONLY.test(name));
  const lightened = await asUser(`npx -y pnpm@10 remove -w --lockfile-only ${unused.join(' ')} && ${COMMIT}`, clone);
  t.equal(lightened.exitCode, 0, 'a clone with only what the build needs', { stderr: lightened.stderr });
  const url = `git+file://${clone}`;
  const [inProject, global] = [await install(t, url, IN_PROJECT), await install(t, url, GLOBAL)];
  rmSync(clone, { recursive: true });
  await t.test('into an empty project', (t) => check(t, inProject, [isWhole]));
  await t.test('with -g', (t) => check(t, global, [isWhole, usesItsDependencies]));
});

async function install(t, source, { flags, programs, modules }) {
  const dir = scratch(t, { 'package.json': '{}' });
  const { exitCode, stderr } = await asUser(`npm install ${flags} ${source}`, dir);
  t.equal(exitCode, 0, `npm install ${flags}`, { stderr });
  return { programs: join(dir, programs), modules: join(dir, modules), own: join(dir, modules, 'benchpipe') };
}

/** Runs `parts` in order, in one folder, with the installed tools on PATH. */
async function check(t, installed, parts) {
  const cwd = scratch(t);
  const env = {
    PATH: `${installed.programs}:${SYSTEM_PATH}`,
    EXAMPLES: join(installed.own, 'examples'),
    // Node reads these at every start, and nothing from here on leaves this machine.
    NODE_EXTRA_CA_CERTS: undefined,
  };
  const run = (script, more) => asUser(script, cwd, { ...env, ...more });
  const prints = async (t, script, stdout, more) => t.match(await run(script, more), { exitCode: 0, stdout }, script);
  for (const part of parts) await part(t, { ...installed, env, run, prints });
}

/** The package's files, with a mark on those that can be run, and without the hashes in the names of bundles. */
function ownFiles({ own }) {
  return readdirSync(own, { recursive: true })
    .filter((path) => !path.startsWith('node_modules'))
    .map((path) => path.replace(/-[A-Z0-9]{8}\.js$/, '.js') + (lstatSync(join(own, path)).mode & 0o100 ? '*' : ''))
    .sort();
}

async function isWhole(t, { modules, own, prints }) {
  const paths = readdirSync(modules, { recursive: true });
  const packages = paths.filter((path) => /(^|node_modules\/)(@[^/]+\/)?[^/]+\/package\.json$/.test(path)).length;
  const megabytes = Math.ceil(paths.reduce((sum, path) => sum + lstatSync(join(modules, path)).blocks * 512, 0) / 1e6);
  t.ok(packages > 1 && packages <= MOST_PACKAGES, `${packages} packages`);
  t.ok(megabytes <= MOST_MB, `${megabytes} MB on disk`);
  for (const file of [
    'LICENSE',
    'dist/THIRD-PARTY-LICENSES.txt',
    'dist/play.d.ts',
    'dist/index.d.ts',
    'schemas/record.schema.json',
  ]) {
    t.ok(existsSync(join(own, file)), file);
  }
  t.strictSame(ownFiles({ own }), packedFiles, 'the same files as the install that ran every tool');
  const { resolve } = createRequire(join(own, 'package.json'));
  for (const name of Object.keys(dependencies)) t.ok(resolve(name).startsWith(modules), `${name} is installed`);
  for (const name of Object.keys(bin)) await prints(t, `${name} --version`, version);
}

async function usesItsDependencies(t, { own, env, run, prints }) {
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
  await t.test('in Chromium', needs('chromium'), (t) => mainJob(t, 'chromium'));
  await t.test('on jsdom, under bubblewrap', needs('bwrap'), async (t) => {
    const spy = scratch(t, { bwrap: `#!/bin/sh\necho "$*" >> "$0.log"\nexec ${findProgram('bwrap')} "$@"\n` });
    await run(`chmod +x ${spy}/bwrap`);
    await mainJob(t, 'jsdom', { PATH: `${spy}:${env.PATH}` });
    t.match(read(spy, 'bwrap.log'), `${own}/dist/`, 'the page was played inside it');
  });

  const [{ checks }] = fromJsonLines((await run('bench-verify-files "$EXAMPLES/flip-match"')).stdout);
  t.strictSame([...new Set(checks.map(({ status }) => status))], ['pass'], 'a workspace passes');
  t.match(checks.map(({ id }) => id).join(' '), 'tests-pass', 'its tests too, which need tsx');
}

async function runsTheRest(t, { prints }) {
  await prints(t, 'bench-table results.jsonl --format html', /^<!doctype html>/i);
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

async function isALibrary(t, { modules, own, env }) {
  const project = dirname(modules);
  cpSync(join(own, 'examples/library/game.test.mts'), join(project, 'game.test.mts'));
  cpSync(join(root, 'test/install/user.test.mts'), join(project, 'user.test.mts'));
  writeFileSync(join(project, 'game.html'), /```html\n(.*)\n```/s.exec(exampleReply('steady'))[1]);
  const run = (script) => asUser(script, project, { ...env, OURS: join(root, 'node_modules') });
  const files = 'game.test.mts user.test.mts';
  t.match(await run(`node --import tsx --test --test-reporter tap ${files}`), {
    exitCode: 0,
    stdout: /# pass 4\n# fail 0/,
  });
  const flags =
    '--noEmit --strict --module nodenext --target es2022 --lib es2022 --types node --typeRoots "$OURS/@types"';
  t.match(await run(`"$OURS/.bin/tsc" ${flags} ${files}`), { exitCode: 0, stdout: /^$/ }, 'the types hold');
}
