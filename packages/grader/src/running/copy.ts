import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { addHarnessFiles } from '@benchpipe/agents/workspace';

export type Files = ReadonlyMap<string, Buffer | string>;

/** Lends `use` a new workspace that holds `files` under `folder`. Each run gets its own, so none can affect the next. */
export async function inCopy<T>(folder: string, files: Files, use: (root: string) => Promise<T>): Promise<T> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'benchpipe-copy-')));
  try {
    await addHarnessFiles(root);
    for (const [path, content] of files) {
      await mkdir(dirname(join(root, folder, path)), { recursive: true });
      await writeFile(join(root, folder, path), content);
    }
    return await use(root);
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});
  }
}
