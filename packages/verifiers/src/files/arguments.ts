import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, notice, readTextFile } from '@benchpipe/io';
import { type BenchRecord, type Mode, type Suite, sourceRecord } from '@benchpipe/records';
import { builtInSuite, builtInSuiteNames, checksFor } from '@benchpipe/suites';
import { fingerprint, type Layout, locate } from '@benchpipe/workspaces';

/** The record for a workspace, folder or plan that was named. */
export async function argumentRecord(path: string, named?: Suite, asked?: string): Promise<BenchRecord> {
  const suite = named ?? (await likeliestSuite(path));
  const layout = suite.workspace;
  if (!layout) throw new InputError(`--suite ${suite.name} has no workspace to check`);
  const place = locate(path, layout);
  const planAlone = place.kind === 'plan' || (holds(path, layout.planFile) && !holds(path, layout.folder));
  const mode = (asked ?? (planAlone ? 'plan' : 'build')) as Mode;
  if (place.kind === 'plan' && (mode !== 'plan' || /\.(html?|jsonl?)$/i.test(path))) {
    const hint = /\.jsonl$/i.test(path) ? 'records come on stdin' : 'name a workspace, or a plan in markdown';
    throw new InputError(`${path}: is a file, not a workspace; ${hint}`);
  }
  if (checksFor(suite, mode, 'files').length === 0) notice(`${path}: ${suite.name} has no file checks in ${mode} mode`);
  const fields = { suite: suite.name, mode, attempt: { status: 'ok' as const, workspace: place.path } };
  const record = sourceRecord(path, await fingerprint(place, layout, mode === 'plan'), fields);
  return suite === builtInSuite(suite.name) ? record : { ...record, definition: suite };
}

/** The built-in suite that the path shows most signs of. With none, it is the first. */
async function likeliestSuite(path: string): Promise<Suite> {
  const text = (await readTextFile(path, 2 ** 20).catch(() => '')).toLowerCase();
  const signs = ({ folder, planFile, files = [] }: Layout, title = ''): number =>
    Number(holds(path, folder) || holds(path, planFile) || path.includes(basename(folder))) * 2 +
    Number(text.includes(basename(folder)) || text.includes(title.toLowerCase())) +
    (files.filter((file) => holds(path, file)).length / (files.length || 1)) *
      Number(files.filter((file) => holds(path, file)).length > 1);
  const ranked = builtInSuiteNames()
    .flatMap((name) => builtInSuite(name) ?? [])
    .flatMap((suite) => (suite.workspace ? [{ suite, signs: signs(suite.workspace, suite.title ?? suite.name) }] : []))
    .sort((a, b) => b.signs - a.signs);
  if (!ranked[0]) throw new InputError('name a suite with --suite');
  return ranked[0].suite;
}

function holds(dir: string, path?: string): boolean {
  return path !== undefined && existsSync(join(dir, path));
}
