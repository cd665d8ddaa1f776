// Runs test files side by side: those named, or every NAME.test.ts, or with --slow every NAME.slow.ts. It names what
// failed and what was skipped, and ends on one line of totals. tap's own runner would add two seconds to each file.
// To see source lines in a failure, run the one file with `node --import tsx FILE`.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { Parser, type Result } from 'tap-parser';
import { forEachConcurrently } from '../packages/io/src/concurrency.ts';
import { compileTest } from './compile-tests.ts';

const LONGEST_FILE_SECONDS = 1200;
const LONG = /corpus|install/;

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== '--slow');
const files = named.length > 0 ? named : filesEndingIn(args.includes('--slow') ? '.slow.ts' : '.test.ts');
const compiled = mkdtempSync(join(tmpdir(), 'benchpipe-tests-'));
const results: Result[] = [];
const failures: string[] = [];

// One more than there are cores, since tests also wait: for a retry, a timeout or a child.
await forEachConcurrently(files, availableParallelism() + 1, run).finally(() => rmSync(compiled, { recursive: true }));

const skipped = results.filter(({ skip, todo }) => skip || todo);
const passed = results.filter(({ ok, skip, todo }) => ok && !skip && !todo);
announce(
  'NOT RUN, so nothing is known about these. docs/install.md names the programs',
  skipped.map(({ skip, todo, fullname }) => `${skip || todo}: ${fullname}`),
);
announce('FAILED', failures);
console.log(`\n${passed.length} passed, ${failures.length} failed, ${skipped.length} skipped`);
process.exitCode = failures.length > 0 ? 1 : 0;

/** Corpora and installs first, then the largest, as a guess at the longest, so that no core idles at the end. */
function filesEndingIn(ending: string): string[] {
  const folders = ['test', 'test/install', ...readdirSync('packages').map((name) => `packages/${name}/test`)];
  return folders
    .filter((folder) => statSync(folder, { throwIfNoEntry: false }))
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(ending))
    .sort((a, b) => Number(LONG.test(b)) - Number(LONG.test(a)) || statSync(b).size - statSync(a).size);
}

async function run(file: string): Promise<void> {
  const { stdout, stderr, failed, durationMs } = await execa(process.execPath, [await compileTest(file, compiled)], {
    // Node reads extra certificates at every start, and only the install tests leave this machine.
    env: {
      TAP_TIMEOUT: String(LONGEST_FILE_SECONDS),
      ...(!file.includes('install/') && { NODE_EXTRA_CA_CERTS: undefined }),
    },
    timeout: (LONGEST_FILE_SECONDS + 10) * 1000,
    stdin: 'ignore',
    reject: false,
  });
  const own: Result[] = [];
  new Parser({ name: file }).on('result', (result: Result) => own.push(result)).end(`${stdout}\n`);
  results.push(...own);
  const wrong = own.filter(({ ok, skip, todo }) => !ok && !skip && !todo);
  failures.push(...wrong.map(({ fullname }) => fullname.slice(0, 200)));
  if (failed && wrong.length === 0) failures.push(`${file}: see above`);

  const isSound = !failed && wrong.length === 0;
  console.log(`${isSound ? 'ok' : 'not ok'} ${file} (${(durationMs / 1000).toFixed(1)} s)`);
  if (!isSound) console.log(`${stdout.replace(/^ *(ok \d|1\.\.\d).*\n/gm, '')}\n${stderr}`);
}

function announce(heading: string, lines: string[]): void {
  if (lines.length === 0) return;
  console.log(
    `\n${'!'.repeat(80)}\n${heading}:\n${lines
      .toSorted()
      .map((line) => `  ${line}`)
      .join('\n')}`,
  );
}
