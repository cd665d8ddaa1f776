import { opendir, readFile, readlink, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonOf } from '@benchpipe/io';
import { isInside } from '@benchpipe/processes';

export interface Snapshot {
  /** By path from the folder. */
  files: Map<string, Buffer>;
  /** What was left unread, and why. */
  unread: Map<string, string>;
  /** The unread paths that are links out of the folder. */
  escapes: string[];
  /** Why there is nothing to check. */
  absent?: string;
}

/** What a file manager leaves behind when a person looks at the work. */
const LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini'];

const MOST_FILES = 2000;
const MOST_MB = 32;

/** Reads `folder` under `root` into memory. It follows no link out, and opens nothing but plain files. */
export async function readFolder(root: string, folder: string): Promise<Snapshot> {
  const snapshot: Snapshot = { files: new Map(), unread: new Map(), escapes: [] };
  const realRoot = await realpath(root).catch(() => undefined);
  if (realRoot === undefined) return { ...snapshot, absent: `${root} does not exist` };
  const top = join(realRoot, folder).replace(/(?<=.)\/$/, '');
  const real = await realpath(top).catch(() => undefined);
  if (real === undefined) return { ...snapshot, absent: `the workspace has no ${folder}` };
  if (!isInside(real, realRoot)) return { ...snapshot, absent: `${folder} is a link out of the workspace` };
  if (!(await stat(real)).isDirectory()) return { ...snapshot, absent: `${join(root, folder)} is not a folder` };

  let room = MOST_MB * 2 ** 20;
  for await (const { path, isLink } of walk(real, (path) => path === '.git' && folder === '.')) {
    if (snapshot.files.size + snapshot.unread.size === MOST_FILES) {
      return { ...snapshot, absent: `the folder holds more than the limit of ${MOST_FILES} files` };
    }
    try {
      const target = await realpath(join(real, path));
      const info = await stat(target);
      if (!isInside(target, real)) {
        snapshot.escapes.push(path);
        snapshot.unread.set(path, `is a link out of the folder, to ${await readlink(join(real, path))}`);
      } else if (!info.isFile()) snapshot.unread.set(path, 'is not a plain file');
      else if (info.size > room) snapshot.unread.set(path, `takes the folder past the limit of ${MOST_MB} MB`);
      else {
        room -= info.size;
        snapshot.files.set(path, await readFile(target));
      }
    } catch (error) {
      if (!isLink) throw new Error(`cannot read ${join(real, path)}: ${reasonOf(error)}`);
      snapshot.unread.set(path, 'is a link that leads nowhere');
    }
  }
  const empty = snapshot.files.size + snapshot.unread.size === 0;
  return empty ? { ...snapshot, absent: `${folder === '.' ? root : folder} is empty` } : snapshot;
}

/** Everything under `root` but folders, in a fixed order. A `node_modules` or `.git` is one entry, never entered. */
export async function* walk(
  root: string,
  skip: (path: string) => boolean,
  prefix = '',
): AsyncGenerator<{ path: string; isLink: boolean }> {
  const entries = [];
  for await (const entry of await opendir(join(root, prefix))) entries.push(entry);
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = `${prefix}${entry.name}`;
    if (skip(path) || LITTER.includes(entry.name)) continue;
    if (entry.isDirectory() && !['node_modules', '.git'].includes(entry.name)) yield* walk(root, skip, `${path}/`);
    else yield { path, isLink: entry.isSymbolicLink() };
  }
}
