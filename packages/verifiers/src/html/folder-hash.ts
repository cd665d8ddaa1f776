import { createHash } from 'node:crypto';
import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';

/** Past these, reading a folder could take longer than playing its page. */
const MOST_ENTRIES = 2000;
const MOST_BYTES = 32 * 2 ** 20;

/**
 * A hash of the names and contents under a folder, wherever it has been moved. Names that start with a dot are left out,
 * since a page is never served those. There is none for a folder that is too large or cannot be read.
 */
export async function folderHash(folder: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  const paths = ['.'];
  let bytes = 0;
  try {
    for (const path of paths) {
      const file = join(folder, path);
      const facts = await lstat(file);
      if (path === '.' || facts.isDirectory()) {
        const names = (await readdir(file)).filter((name) => !name.startsWith('.')).sort();
        if (paths.length + names.length > MOST_ENTRIES) return undefined;
        paths.push(...names.map((name) => join(path, name)));
        continue;
      }
      bytes += facts.size;
      if (bytes > MOST_BYTES) return undefined;
      hash.update(`${path}\0${facts.size}\0`);
      if (facts.isSymbolicLink()) hash.update(await readlink(file));
      else if (facts.isFile()) hash.update(await readFile(file));
    }
  } catch {
    return undefined;
  }
  return hash.digest('hex');
}
