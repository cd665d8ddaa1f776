import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Layout, Place } from './submission.ts';

/** What a path that a person named holds: a plan, a workspace, or the work's own folder. */
export function locate(named: string, { folder, files = [] }: Layout): Place {
  const path = resolve(named);
  const info = statSync(path, { throwIfNoEntry: false });
  if (info ? !info.isDirectory() : /\.md$/i.test(path)) return { kind: 'plan', path };
  const isOwnFolder =
    !existsSync(join(path, folder)) &&
    (basename(path) === basename(folder) || files.some((file) => existsSync(join(path, file))));
  return { kind: isOwnFolder ? 'folder' : 'workspace', path };
}
