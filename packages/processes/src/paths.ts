import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';

/** Whether `path` is `folder` or lies in it. Both are absolute. */
export function isInside(path: string, folder: string): boolean {
  return `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : `${folder}${sep}`);
}

/** The paths that exist, with every link resolved. */
export function realPaths(paths: string[] = []): string[] {
  return paths.flatMap((path) => {
    try {
      return [realpathSync.native(path)];
    } catch {
      return [];
    }
  });
}

let usersFolders: string[] | undefined;

/** Where the user keeps things: the home, current and temporary folders. */
export function privateFolders(): string[] {
  usersFolders ??= realPaths([homedir(), process.cwd(), tmpdir()]);
  return usersFolders;
}

/** Each link that is followed on the way to `path`, which exists, and what the link holds. */
export function linksOn(path: string): [link: string, target: string][] {
  const steps = resolve(path).split(sep).filter(Boolean);
  let reached: string = sep;
  for (const [at, step] of steps.entries()) {
    reached = join(reached, step);
    if (!lstatSync(reached, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const target = readlinkSync(reached);
    return [[reached, target], ...linksOn(resolve(dirname(reached), target, ...steps.slice(at + 1)))];
  }
  return [];
}
