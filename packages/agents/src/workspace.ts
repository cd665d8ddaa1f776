import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rootPath } from '@benchpipe/io';
import { git } from './git.ts';

/** What the harness keeps at the top of a workspace, beside `.git`. None of it is the model's work, and git ignores it. */
export const HARNESS_FILES: readonly string[] = ['node_modules', 'package.json'];

/** Makes `dir` anew: a git repository with one empty commit on `main`, in which `node --import tsx` works. */
export async function createWorkspace(dir: string): Promise<void> {
  await rm(dir, { recursive: true, force: true });
  await mkdir(dir, { recursive: true });
  await git(dir, ['init', '--quiet', '--template=', '--initial-branch=main']);
  await put(join(dir, '.git/info/exclude'), HARNESS_FILES.map((name) => `/${name}\n`).join(''));
  await git(dir, ['config', 'user.name', 'benchpipe']);
  await git(dir, ['config', 'user.email', 'benchpipe@localhost']);
  await git(dir, ['commit', '--quiet', '--allow-empty', '--message', 'Start']);
  await addHarnessFiles(dir);
}

/**
 * Makes `node --import tsx` work in `dir`, such as a new worktree or a copy. Its tsx only imports ours: through a link,
 * a write or an `npm install` in the workspace would reach the installed one.
 */
export async function addHarnessFiles(dir: string): Promise<void> {
  await Promise.all(HARNESS_FILES.map((name) => rm(join(dir, name), { recursive: true, force: true })));
  const installed = createRequire(rootPath('package.json'));
  const load = (entry: string): string => `import ${JSON.stringify(pathToFileURL(installed.resolve(entry)).href)};\n`;
  const { version } = installed('tsx/package.json');
  const manifest = { name: 'tsx', version, type: 'module', exports: { '.': './index.js', './esm': './index.js' } };
  await Promise.all([
    // Otherwise a package.json above the workspace would decide whether .ts files are ES modules.
    put(join(dir, 'package.json'), '{ "private": true, "type": "module" }\n'),
    put(join(dir, 'node_modules/tsx/package.json'), `${JSON.stringify(manifest)}\n`),
    put(join(dir, 'node_modules/tsx/index.js'), load('tsx')),
    put(join(dir, 'node_modules/.bin/tsx'), '#!/bin/sh\nexec node --import tsx "$@"\n', 0o755),
  ]);
}

async function put(path: string, text: string, mode?: number): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { mode });
}
