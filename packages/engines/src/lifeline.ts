import { type ChildProcess, spawn } from 'node:child_process';

/**
 * Kills a detached child's process group when this process ends, even by `kill -9`. A child in an endless loop cannot
 * notice that by itself, so a shell waits for the end of a pipe that only this process holds. On Windows, the system
 * ends a process's children with it.
 */
export function tieToThisProcess(child: ChildProcess): void {
  if (process.platform === 'win32' || child.pid === undefined) return;
  const guard = spawn('/bin/sh', ['-c', `read _; kill -s KILL -- -${child.pid}`], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // Once the child has gone, its id may be given to another process.
  child.once('exit', () => guard.kill('SIGKILL'));
}
