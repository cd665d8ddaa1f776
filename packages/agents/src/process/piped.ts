import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import type { Launch } from '../launch.ts';
import type { Started } from '../types.ts';

/** Starts a process in a session of its own, with its output piped. `release` stops waiting for the pipes to close. */
export async function startPiped(
  { command: [program, ...args], cwd, env, input }: Launch,
  stdout: Writable,
  stderr: Writable,
): Promise<Started & { release: () => void }> {
  // execa would wait for the pipes, which a background child keeps open long after the agent has gone.
  const child = spawn(program, args, { cwd, env, detached: true, stdio: [input ? 'pipe' : 'ignore', 'pipe', 'pipe'] });
  const exited = new Promise<string | undefined>((resolve) => {
    child.on('exit', (code, signal) => resolve(code === 0 ? undefined : (signal ?? `exit code ${code}`)));
  });
  await once(child, 'spawn');
  child.stdin?.on('error', () => {}).end(input);
  child.stdout?.pipe(stdout);
  child.stderr?.pipe(stderr);
  return {
    pid: child.pid as number,
    exited,
    release() {
      child.stdout?.destroy();
      child.stderr?.destroy();
    },
  };
}
