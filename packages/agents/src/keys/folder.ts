import { chmod, lstat, readdir, readFile, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Nothing larger is ever read by a check, served to a page or put in a record. */
const LARGEST_BYTES = 64 * 2 ** 20;

/** Removes keys from the names, links and files under `folder`. The agent must be dead, or it could put a link in the way. */
export async function scrubFolder(folder: string, scrub: (text: string) => string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, scrub(name));
    // One file that cannot be read is no reason to leave a key in the next.
    await (scrub(name) === name ? Promise.resolve() : rename(join(folder, name), path))
      .then(() => scrubEntry(path, scrub))
      .catch(() => {});
  }
}

async function scrubEntry(path: string, scrub: (text: string) => string): Promise<void> {
  const stats = await lstat(path);
  if (stats.isDirectory()) return scrubFolder(path, scrub);
  if (!stats.isSymbolicLink() && !(stats.isFile() && stats.size <= LARGEST_BYTES)) return;
  // Latin-1 gives every byte back as it was, whatever the file holds.
  const text = await (stats.isFile() ? readFile(path, 'latin1') : readlink(path));
  const clean = scrub(text);
  if (clean === text) return;
  await chmod(join(path, '..'), 0o755);
  await rm(path);
  await (stats.isFile() ? writeFile(path, clean, { encoding: 'latin1', mode: stats.mode }) : symlink(clean, path));
}
