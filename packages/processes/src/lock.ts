import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

let tryLock: ((file: number) => boolean) | undefined;

/**
 * Waits for the kernel's lock on a folder, and returns the function that frees it. It holds for as long as its owner
 * lives, asleep or not, and is free the moment that the owner dies. `onWait` is told once who has it.
 */
export async function lockFolder(
  folder: string,
  onWait: (owner: string) => void,
  signal?: AbortSignal,
): Promise<() => void> {
  tryLock ??= findLocker();
  // The file is never removed: a waiter would then lock one that nobody else can find.
  const path = join(folder, 'lock');
  const file = openSync(path, 'a');
  try {
    for (let polls = 0; !tryLock(file); polls++) {
      // One poll in, so that an owner who has only just taken it has signed.
      if (polls === 1) onWait(readFileSync(path, 'utf8').trim() || 'another call');
      await sleep(POLL_MS, undefined, { signal });
    }
    // ext4 writes a truncated file to the disk as soon as it is closed, even one that was empty.
    if (fstatSync(file).size > 0) ftruncateSync(file);
    writeSync(file, `${basename(process.argv[1] ?? 'node')} (process ${process.pid} on ${hostname()})\n`);
  } catch (error) {
    closeSync(file);
    throw error;
  }
  return () => closeSync(file);
}

/**
 * The library is pinned, because its 1.6 crashes Node 20. It has no build for Alpine or 32-bit Arm.
 * There, `flock` locks the open file that it is handed, and we keep that open.
 */
function findLocker(): (file: number) => boolean {
  try {
    return createRequire(import.meta.url)('fs-native-extensions').tryLock;
  } catch {
    return (file) => {
      const { status, error } = spawnSync('flock', ['-n', '0'], { stdio: [file, 'ignore', 'ignore'] });
      if (error) throw new Error(`this system needs the program flock: ${error.message}`);
      return status === 0;
    };
  }
}
