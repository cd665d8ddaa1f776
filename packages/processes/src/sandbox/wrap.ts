import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../command.ts';
import { bubblewrap } from './bubblewrap.ts';
import { seatbelt } from './seatbelt.ts';
import { layoutOf, type Reach } from './view.ts';

/**
 * The command line with which the sandbox `program` runs `command`. It may write in `scratch`, whose `tmp` is its /tmp.
 * Without one it has no place for temporary files.
 */
export function wrap(program: string, command: Command, cwd: string, reach: Reach, scratch?: string): Command {
  const { network = false, writable = [] } = reach;
  const layout = layoutOf({ ...reach, writable: scratch ? [scratch, ...writable] : writable });
  if (process.platform === 'darwin') return [...seatbelt(program, layout, network), ...command];
  const tmp = scratch && join(scratch, 'tmp');
  if (tmp) mkdirSync(join(tmp, 'shm'), { recursive: true });
  return [...bubblewrap(program, layout, network, tmp), '--chdir', realpathSync(cwd), '--', ...command];
}
