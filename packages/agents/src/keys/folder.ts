import { chmod, lstat, readdir, readFile, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inflateSync } from 'node:zlib';

/** Nothing larger is ever read by a check, served to a page or put in a record. */
const LARGEST_BYTES = 64 * 2 ** 20;
const GIT_OBJECT = /^(.*\/\.git)\/objects\/[0-9a-f]{2}\/[0-9a-f]+$/;

/**
 * Removes keys from the names, links and files under `folder`, and says whether there were any. A repository in which one
 * was committed loses its history. The agent must be dead, or it could put a link in the way.
 */
export async function scrubFolder(folder: string, scrub: (text: string) => string): Promise<boolean> {
  let found = false;
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, scrub(name));
    const isNamed = scrub(name) !== name;
    // One file that cannot be read is no reason to leave a key in the next.
    if (isNamed) await rename(join(folder, name), path).catch(() => {});
    if ((await scrubEntry(path, scrub).catch(() => false)) || isNamed) found = true;
  }
  return found;
}

async function scrubEntry(path: string, scrub: (text: string) => string): Promise<boolean> {
  const stats = await lstat(path);
  if (stats.isDirectory()) return scrubFolder(path, scrub);
  if (!stats.isSymbolicLink() && !(stats.isFile() && stats.size <= LARGEST_BYTES)) return false;
  const bytes = await (stats.isFile() ? readFile(path) : readlink(path, 'buffer'));
  const repository = GIT_OBJECT.exec(path)?.[1];
  // Latin-1 gives every byte back as it was, whatever the file holds.
  const text = (repository ? inflateSync(bytes, { maxOutputLength: LARGEST_BYTES }) : bytes).toString('latin1');
  const clean = scrub(text);
  if (clean === text) return false;
  await chmod(dirname(path), (await lstat(dirname(path))).mode | 0o200);
  await rm(repository ?? path, { recursive: true });
  if (repository) return true;
  await (stats.isFile() ? writeFile(path, clean, { encoding: 'latin1', mode: stats.mode }) : symlink(clean, path));
  return true;
}
