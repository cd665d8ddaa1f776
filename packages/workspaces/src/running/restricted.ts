import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { distPath } from '@benchpipe/io';
import { permissionFlags, type Ran, runCapped } from '@benchpipe/processes';
import type { Running } from '../submission/submission.ts';

/** Runs a plain JavaScript file that may touch only `root`, starts no process and has no network, sandbox or not. */
export function runRestricted(args: string[], root: string, { timeoutMs, access }: Running): Promise<Ran> {
  const offline = pathToFileURL(distPath('offline.child.js')).href;
  const own = [root, ...access.share];
  const flags = [...permissionFlags(own), ...own.map((path) => `--allow-fs-write=${path}`), '--import', offline];
  const command = [realpathSync(process.execPath), ...flags, ...args] as const;
  return runCapped([...command], { cwd: root, writable: [root], timeoutMs, access });
}
