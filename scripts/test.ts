// Runs tap with the arguments given, then names what failed and what was skipped, and ends on one line of totals.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { Parser, type Result } from 'tap-parser';

const folder = mkdtempSync(join(tmpdir(), 'benchpipe-tap-'));
const saved = join(folder, 'run.tap');
try {
  // A terminal gets tap's live display. Elsewhere it is plain TAP, which --output-file would print twice.
  const live = process.stdout.isTTY;
  const flags = live ? ['--reporter=base', `--output-file=${saved}`] : ['--reporter=tap'];
  const { failed } = await execa('tap', [...flags, ...process.argv.slice(2)], {
    preferLocal: true,
    stdio: ['inherit', live ? 'inherit' : ['inherit', { file: saved }], 'inherit'],
    buffer: false,
    reject: false,
  });
  process.exitCode = summarize(readFileSync(saved, { encoding: 'utf8', flag: 'a+' }), failed);
} finally {
  rmSync(folder, { recursive: true });
}

function summarize(tap: string, tapFailed: boolean): number {
  const results: Result[] = [];
  new Parser().on('result', (result: Result) => results.push(result)).end(tap);
  const skipped = results.filter(({ skip, todo }) => skip || todo);
  const passed = results.filter(({ ok, skip, todo }) => ok && !skip && !todo);
  const failures = results
    .filter(({ ok, skip, todo }) => !ok && !skip && !todo)
    .map(({ fullname }) => fullname.slice(0, 200));
  if (tapFailed && failures.length === 0) failures.push('tap itself: see above');

  announce(
    'NOT RUN, so nothing is known about these. docs/install.md names the programs',
    skipped.map(({ skip, todo, fullname }) => `${skip || todo}: ${fullname}`).sort(),
  );
  announce('FAILED', failures);
  console.log(`\n${passed.length} passed, ${failures.length} failed, ${skipped.length} skipped`);
  return failures.length > 0 ? 1 : 0;
}

function announce(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log(`\n${'!'.repeat(80)}\n${heading}:\n${lines.map((line) => `  ${line}`).join('\n')}`);
}
