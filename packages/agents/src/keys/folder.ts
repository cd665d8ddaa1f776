import { chmod, lstat, readdir, readFile, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { notice } from '@benchpipe/io';
import { holdsKey } from './packs.ts';

/** Nothing larger is ever read by a check, served to a page or put in a record. */
const LARGEST_BYTES = 64 * 2 ** 20;
const GIT_OBJECT = /^(.*)\/objects\/[0-9a-f]{2}\/[0-9a-f]{38,}$/s;
const GIT_PACKS = /^(.*)\/objects\/pack$/s;
const PACK = /^(tmp_pack_\w+|.*-[0-9a-f]{40,}\.pack)$/;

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
  if (stats.isDirectory()) return (await scrubPacks(path, scrub)) || scrubFolder(path, scrub);
  if (!stats.isSymbolicLink() && !(stats.isFile() && stats.size <= LARGEST_BYTES)) return false;
  const bytes = await (stats.isFile() ? readFile(path) : readlink(path, 'buffer'));
  const repository = GIT_OBJECT.exec(path)?.[1];
  // Latin-1 gives every byte back as it was, whatever the file holds.
  const text = (repository ? inflateSync(bytes, { maxOutputLength: LARGEST_BYTES }) : bytes).toString('latin1');
  const clean = scrub(text);
  if (clean === text) return false;
  await remove(path, repository);
  if (repository) return true;
  await (stats.isFile() ? writeFile(path, clean, { encoding: 'latin1', mode: stats.mode }) : symlink(clean, path));
  return true;
}

/** Where `folder` has a repository's packs, they stay only if they are shown to hold no key. */
async function scrubPacks(folder: string, scrub: (text: string) => string): Promise<boolean> {
  const repository = GIT_PACKS.exec(folder)?.[1];
  if (!repository) return false;
  const names = await readdir(folder);
  const packs = names.filter((name) => PACK.test(name));
  // A git that was killed leaves a pack without an index, which no git reads.
  const unfinished = packs.filter((name) => !names.includes(`${basename(name, '.pack')}.idx`));
  for (const name of unfinished) await remove(join(folder, name));
  if (unfinished.length === packs.length) return false;
  const found = await holdsKey(repository, scrub);
  if (found === false) return false;
  await remove(folder, repository);
  if (!found) notice(scrub(`the history in ${repository} was removed: git could not search it for keys in a sandbox`));
  return found ?? false;
}

/** With the whole of a `.git` that it is part of. A repository of any other name may hold working files too. */
async function remove(path: string, repository = ''): Promise<void> {
  await chmod(dirname(path), (await lstat(dirname(path))).mode | 0o200);
  await rm(basename(repository) === '.git' ? repository : path, { recursive: true });
}
