import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../command.ts';
import type { Layout } from './view.ts';

/** The start of a command line for Linux. The disk begins empty, and only the layout is put on it. */
export function bubblewrap(program: string, { layers, links }: Layout, network: boolean, tmp?: string): Command {
  const emptied = layers.filter(([path, right]) => right === 'none' && isFolder(path)).map(([path]) => path);
  const mount = ([path, right]: Layout['layers'][number]): string[] => {
    if (right !== 'none') return [right === 'write' ? '--bind-try' : '--ro-bind-try', path, path];
    return emptied.includes(path) ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  };
  return [
    program,
    // Root would keep the right to unmount, and another process's /proc/PID/root shows the disk as it is.
    ...['--unshare-all', ...(network ? ['--share-net'] : []), '--cap-drop', 'ALL', '--die-with-parent'],
    ...['--proc', '/proc', '--dev', '/dev'],
    ...(tmp ? ['--bind', join(tmp, 'shm'), '/dev/shm', '--bind', tmp, '/tmp'] : []),
    ...layers.flatMap(mount),
    ...links.filter(([link]) => !tmp || link !== '/tmp').flatMap(([link, target]) => ['--symlink', target, link]),
    // These are all in memory, which writes could fill.
    ...[...emptied, '/dev', ...(layers[0]?.[0] === '/' ? [] : ['/'])].flatMap((path) => ['--remount-ro', path]),
  ];
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true;
}
