import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distPath } from '@benchpipe/io';
import { killProcesses } from './kill.ts';
import { OWNER, ownerOf } from './marks.ts';

let root: string | undefined;
let made = 0;

/** A private folder. From the first call, it and every marked process go when this process ends, however it ends. */
export function guardedRoot(): string {
  root ??= guarded(realpathSync(mkdtempSync(join(tmpdir(), 'benchpipe-'))));
  return root;
}

export function newScratch(): string {
  const folder = join(guardedRoot(), String(++made));
  mkdirSync(folder);
  return folder;
}

/** Also where the code that filled it took away the right to write, as Go does in its cache. It never throws. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    spawnSync('/bin/sh', ['-c', 'chmod -R u+rwX "$0"; rm -rf "$0"', folder]);
  }
}

function guarded(folder: string): string {
  // No handler runs on SIGKILL, but the pipe closes. Waiting for that costs a shell, not a second Node.
  const reaper = [process.execPath, distPath('reaper.child.js'), String(OWNER), folder];
  const watcher = spawn('/bin/sh', ['-c', 'read -r _ || exec "$@"', 'sh', ...reaper], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    cwd: '/',
    env: { PATH: process.env.PATH },
  });
  watcher.on('error', () => {}).unref();
  (watcher.stdin as Socket).on('error', () => {}).unref();
  process.once('exit', () => {
    // What was still running may yet write into the folder, so the reaper is left to make sure.
    if (killProcesses(({ mark }) => ownerOf(mark) === OWNER) === 0) watcher.stdin.write('\n');
    removeFolder(folder);
  });
  return folder;
}
