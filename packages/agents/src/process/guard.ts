import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { distPath } from '@benchpipe/cli';
import { onExit } from 'signal-exit';
import { endTree, killTree } from './tree.ts';

export interface Guard {
  mark: number;
  /** Ends the marked processes and those in `group`. */
  end: (group?: number) => Promise<void>;
}

/** Sees to it that the processes with a new mark end with this one, however this one ends. */
export function guardTree(): Guard {
  const mark = randomInt(2 ** 41, 2 ** 42);
  const forget = onExit(() => void killTree(mark));
  // No handler runs on SIGKILL, but the pipe closes. Waiting for that costs a shell, not a second Node.
  const reaper = [process.execPath, distPath('reaper.child.js'), String(mark)];
  const watcher = spawn('/bin/sh', ['-c', 'read -r _ || exec "$@"', 'sh', ...reaper], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: { PATH: process.env.PATH },
  });
  watcher.on('error', () => {}).stdin?.on('error', () => {});
  return {
    mark,
    async end(group) {
      await endTree(mark, group);
      forget();
      watcher.stdin?.end('\n');
    },
  };
}
