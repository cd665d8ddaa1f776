import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { distPath } from '@benchpipe/cli';
import { permissionFlags } from '@benchpipe/sandbox';
import { type Ran, runContained } from './contained.ts';

/** Runs a plain JavaScript file that may touch only `root`, starts no process and has no network, bubblewrap or not. */
export function runRestricted(args: string[], root: string, timeoutMs: number): Promise<Ran> {
  const offline = pathToFileURL(distPath('offline.child.js')).href;
  const flags = [...permissionFlags([root]), `--allow-fs-write=${root}`, '--import', offline];
  return runContained([realpathSync(process.execPath), ...flags, ...args], { cwd: root, writable: [root], timeoutMs });
}
