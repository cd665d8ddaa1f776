import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RUN_FOLDER } from '@benchpipe/records';

/**
 * The folders to hide from an agent. That is the whole store, which covers suites that begin later, unless the store
 * shares its folder with the user's own files (`--dir .`): the agent or its toolchain may be among those.
 */
export async function storedRuns(storeDir: string): Promise<string[]> {
  const names = (await readdir(storeDir)).filter((name) => !name.startsWith('.reserve-'));
  const suites: string[] = [];
  for (const name of names) {
    const inside = await readdir(resolve(storeDir, name)).catch(() => []);
    if (inside.some((entry) => RUN_FOLDER.test(entry))) suites.push(resolve(storeDir, name));
  }
  return suites.length === names.length ? [resolve(storeDir)] : suites;
}
