import { lstat, readFile, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Layout } from '@benchpipe/workspaces';

/** Ways to break one of `changed`, the subtlest first: the suite's own fault, half of a file lost, then all of it. */
export async function faultsFor(root: string, changed: string[], layout?: Layout): Promise<(() => Promise<void>)[]> {
  const kinds = await Promise.all(changed.map((path) => lstat(join(root, path)).catch(() => undefined)));
  const plain = changed.filter((_, at) => kinds[at]?.isFile());
  const fault = layout?.fault;
  const target = fault && plain.find((path) => path === posix.join(layout.folder, fault.file));
  const file = target ?? plain[0];
  if (file === undefined) return [];
  const path = join(root, file);
  const text = await readFile(path, 'utf8');
  const own = fault && target ? text.replace(new RegExp(fault.pattern, 'g'), fault.replacement) : text;
  const broken = [own, text.slice(0, text.length / 2)].filter((one) => one !== text);
  return [...broken.map((one) => () => writeFile(path, one)), () => rm(path)];
}
