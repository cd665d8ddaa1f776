import { rm, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Terminal } from '@benchpipe/agents';
import { shellLine } from '@benchpipe/processes';
import { tmux } from './tmux.ts';

const POLL_MS = 200;

/**
 * Runs commands in a pane. A pane would get the tmux server's environment rather than ours, and tmux limits the length
 * of a command, so both travel in `script`, which removes itself.
 */
export function paneTerminal(pane: string, script: string): Terminal {
  return async (command, { cwd, env }) => {
    const variables = Object.entries(env).filter(
      ([name]) => /^[A-Za-z_]\w*$/.test(name) && !/^(TERM|TMUX|TMUX_PANE)$/.test(name),
    );
    const lines = [
      'rm -f "$0"',
      ...variables.map(([name, value = '']) => `command export ${name}=${shellLine([value])}`),
      `cd ${shellLine([cwd])} && exec ${shellLine(command)}`,
    ];
    await writeFile(script, `${lines.join('\n')}\n`, { mode: 0o600 });
    try {
      await tmux('respawn-pane', '-k', '-t', pane, '/bin/sh', '-c', 'exec env -i TERM="$TERM" /bin/sh "$0"', script);
      const pid = Number(await tmux('display-message', '-p', '-t', pane, '#{pane_pid}'));
      if (!(pid > 1)) throw new Error('its tmux window was closed');
      return { exited: lastScreen(pane, pid) };
    } catch (error) {
      await rm(script, { force: true });
      throw error;
    }
  };
}

/** In a terminal the agent never ends by itself, so any exit is a failure, and the screen says which. */
async function lastScreen(pane: string, pid: number): Promise<string> {
  while (isAlive(pid)) await sleep(POLL_MS);
  const screen = await tmux('capture-pane', '-p', '-J', '-S', '-20', '-t', pane).catch(() => undefined);
  if (screen === undefined) return 'its window closed';
  return `this in its window: ${screen.replace(/\s+/g, ' ').trim().slice(-400)}`;
}

/** Signal 0 is only a question. */
function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
