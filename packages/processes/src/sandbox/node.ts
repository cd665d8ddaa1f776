import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { rootPath } from '@benchpipe/io';

/** This package's built code and its dependencies, but not the folder around them, where a user keeps runs and keys. */
export function ownCode(): string[] {
  const root = realpathSync(rootPath());
  const installed = modulesAround(root);
  return installed ? [installed] : ['dist', 'node_modules', 'package.json'].map((name) => `${root}${sep}${name}`);
}

/** The outermost `node_modules` that holds `path`, and so all that the package there may import. */
export function modulesAround(path: string): string | undefined {
  const at = path.indexOf(`${sep}node_modules${sep}`);
  return at === -1 ? undefined : `${path.slice(0, at)}${sep}node_modules`;
}

/** Flags for Node's permission model: it reads only these paths and starts no process, worker or addon. */
export function permissionFlags(readable: string[]): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  return [flag, '--no-warnings', ...[...ownCode(), ...readable].map((path) => `--allow-fs-read=${path}`)];
}
