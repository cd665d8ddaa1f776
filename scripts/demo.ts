// Sends examples/replies through the real pipeline, prints the table, and writes demo/ under the current folder.
// Arguments go to bench-verify-html: npm run demo -- --engine jsdom
import { mkdirSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const RESULTS = 'demo/results.jsonl';
const REPORT = 'demo/report.html';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const tool = (name: string, ...args: string[]): string[] => [inProject(`bin/${name}`), ...args];
const node = process.execPath;
const loud = { stderr: 'inherit' } as const;

const replies = inProject('examples/replies');
const models = readdirSync(replies)
  .filter((file) => file.endsWith('.md'))
  .map((file) => `--model=example/${basename(file, '.md')}`);

mkdirSync('demo', { recursive: true });
console.error(`Playing ${models.length} example games. No model is asked.`);
try {
  await execa(node, tool('bench-prompt', 'tea-garden', ...models), loud)
    .pipe(node, tool('bench-collect', '--from', replies), loud)
    .pipe(node, tool('bench-verify-html', ...process.argv.slice(2)), loud)
    .pipe(node, tool('bench-score'), { ...loud, stdout: { file: RESULTS } });
  const notes = inProject('examples/report/notes.md');
  await execa(node, tool('bench-table', RESULTS, '--format', 'html', '--notes', notes), {
    ...loud,
    stdout: { file: REPORT },
  });
  console.error();
  await execa(node, tool('bench-table', RESULTS), { stdio: 'inherit' });
  console.error(`\nOpen ${resolve(REPORT)} to see the evidence and play the games.`);
} catch (error) {
  console.error(`demo: ${error instanceof Error ? error.message.split('\n')[0] : error}`);
  process.exitCode = 1;
}
