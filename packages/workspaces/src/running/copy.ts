import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { addHarnessFiles } from '@benchpipe/agents/workspace';
import { newScratch, removeFolder } from '@benchpipe/processes';

export type Files = ReadonlyMap<string, Buffer | string>;

/** Lends `use` a new workspace that holds `files` under `folder`. Each run gets its own, so none can affect the next. */
export async function inCopy<T>(folder: string, files: Files, use: (root: string) => Promise<T>): Promise<T> {
  const root = newScratch();
  try {
    await addHarnessFiles(root);
    for (const [path, content] of files) {
      await mkdir(dirname(join(root, folder, path)), { recursive: true });
      await writeFile(join(root, folder, path), content);
    }
    return await use(root);
  } finally {
    removeFolder(root);
  }
}
