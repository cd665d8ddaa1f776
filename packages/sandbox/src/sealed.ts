import { realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { rootPath } from '@benchpipe/cli';
import { findBubblewrap } from './bubblewrap.ts';

export interface Seal {
  /** Folders that the code may read, beyond the system's programs, Node and this package's code. */
  readable?: string[];
  writable?: string[];
  cwd?: string;
}

const SYSTEM = ['/usr', '/bin', '/lib', '/lib64', '/etc/alternatives', '/etc/ld.so.cache', '/nix/store'];

/**
 * The command line that runs `command` with no network, in a process tree that dies with ours, and seeing no other
 * files than those listed. Without bubblewrap it is `command` itself. The caller empties the environment.
 */
export function sealed(
  command: [string, ...string[]],
  { readable = [], writable = [], cwd = '/' }: Seal = {},
): [string, ...string[]] {
  const bwrap = findBubblewrap();
  if (!bwrap) return command;
  const node = realpathSync(process.execPath);
  const visible = [...SYSTEM, node, `${dirname(dirname(node))}/lib`, ...ownCode(), ...readable];
  return [
    bwrap,
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
    ...visible.flatMap((path) => ['--ro-bind-try', path, path]),
    ...writable.flatMap((path) => ['--bind', path, path]),
    ...['--chdir', cwd, '--', ...command],
  ];
}

/** This package's built code and its dependencies, but not the folder around them, where a user keeps runs and keys. */
export function ownCode(): string[] {
  const root = realpathSync(rootPath());
  const installed = root.indexOf(`${sep}node_modules${sep}`);
  if (installed !== -1) return [`${root.slice(0, installed)}${sep}node_modules`];
  return ['dist', 'node_modules', 'package.json'].map((name) => `${root}${sep}${name}`);
}

/** Flags for Node's permission model: it reads only these paths and starts no process, worker or addon. */
export function permissionFlags(readable: string[]): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  return [flag, '--no-warnings', ...[...ownCode(), ...readable].map((path) => `--allow-fs-read=${path}`)];
}
