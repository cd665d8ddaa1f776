import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root, scratch } from './index.ts';

/** Resolves to the first truthy value of `probe`. `explain` adds to the error when none comes. */
export async function until(probe, explain = () => String(probe)) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(50)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`gave up waiting: ${await explain()}`);
}

/** A PATH with our tools and the system's programs, but for `missing`. It has no pi. */
export function pathWithout(t, ...missing) {
  const dir = scratch(t);
  symlinkSync(process.execPath, join(dir, 'node'));
  const taken = new Set(['node', 'pi', ...missing]);
  for (const folder of ['/usr/bin', '/bin'].filter(existsSync)) {
    for (const name of readdirSync(folder).filter((name) => !taken.has(name))) {
      symlinkSync(join(folder, name), join(dir, name));
      taken.add(name);
    }
  }
  return `${join(root, 'bin')}:${dir}`;
}

/** A `sleep` command that no other test runs, and a count of the processes that are running it. */
export function sleeper() {
  const seconds = `300.${process.pid}${Math.floor(performance.now() * 1000)}`;
  const isSleeper = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  };
  return { sleep: `sleep ${seconds}`, count: () => readdirSync('/proc').filter(isSleeper).length };
}
