import { realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { findBubblewrap } from './bubblewrap.ts';

/** What an agent sees of the disk. Where paths nest, the innermost decides. Paths that do not exist are passed over. */
export interface View {
  /** Folders that look empty and take no writes, and files that cannot be opened. */
  hidden?: string[];
  /** Exceptions that it may read. */
  readable?: string[];
  /** Exceptions that it may read and change. */
  writable?: string[];
}

/**
 * The command line that runs `command` with the user's network, login and toolchains, but without the hidden paths and
 * without sight of other processes. Every process that it starts ends with it. Without bubblewrap it is `command` itself.
 */
export function hiding(command: [string, ...string[]], view: View, cwd: string): [string, ...string[]] {
  const bwrap = findBubblewrap();
  if (!bwrap) return command;
  const hidden = existing(view.hidden);
  const emptied = hidden.filter((path) => statSync(path).isDirectory());
  const mounts = new Map<string, string[]>();
  for (const path of hidden) mounts.set(path, emptied.includes(path) ? ['--tmpfs'] : ['--ro-bind', '/dev/null']);
  for (const path of existing(view.readable)) mounts.set(path, ['--ro-bind', path]);
  for (const path of existing(view.writable)) mounts.set(path, ['--bind', path]);
  const outermostFirst = [...mounts].sort(([a], [b]) => a.length - b.length);
  return [
    bwrap,
    // Root would keep the right to unmount, and another process's /proc/PID/root shows the disk as it is.
    ...['--dev-bind', '/', '/', '--unshare-pid', '--proc', '/proc', '--cap-drop', 'ALL', '--die-with-parent'],
    ...outermostFirst.flatMap(([path, how]) => [...how, path]),
    ...outermostFirst.flatMap(([path, [how]]) => (how === '--tmpfs' ? ['--remount-ro', path] : [])),
    ...['--chdir', realpathSync(cwd), '--', ...command],
  ];
}

/** Whether `path` is `folder` or lies in it. Both are absolute. */
export function isInside(path: string, folder: string): boolean {
  return `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : `${folder}${sep}`);
}

function existing(paths: string[] = []): string[] {
  return paths.flatMap((path) => {
    try {
      return [realpathSync(path)];
    } catch {
      return [];
    }
  });
}
