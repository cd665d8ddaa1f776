import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { newScratch, removeFolder } from '../tree/scratch.ts';
import { wrap } from './wrap.ts';

const NAME = process.platform === 'darwin' ? 'sandbox-exec' : 'bwrap';
const PROBE = 'cat "$0/canary"; echo > "$0/written"; echo > "$1/written"';
const CANARY = 'this must stay hidden';
const REMEDY = 'Inside a container or a throwaway machine, --no-sandbox runs it without';

let probed: { program?: string; problem?: string } | undefined;

/** The path of the sandbox's program, where it has been shown to work. */
export function findSandbox(): string | undefined {
  probed ??= probe();
  return probed.program;
}

/** Why there is no sandbox, and what to do about it. */
export function sandboxProblem(): string | undefined {
  return findSandbox() ? undefined : `${probed?.problem}. ${REMEDY}`;
}

/** It can be installed yet unable to make namespaces, as in many containers. So it must hide a canary, and stop a write. */
function probe(): NonNullable<typeof probed> {
  const program = which.sync(NAME, { nothrow: true });
  if (!program) return { problem: `${NAME} is not on PATH: install bubblewrap, as with "apt install bubblewrap"` };
  const [outside, inside] = [newScratch(), newScratch()];
  writeFileSync(join(outside, 'canary'), CANARY);
  const [, ...args] = wrap(program, ['/bin/sh', '-c', PROBE, outside, inside], inside, {
    programsOnly: true,
    writable: [inside],
  });
  const { stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', env: { PATH: '/usr/bin:/bin' } });
  const [escaped, ran] = [outside, inside].map((folder) => existsSync(join(folder, 'written')));
  [outside, inside].forEach(removeFolder);
  if (escaped || stdout?.includes(CANARY)) return { problem: `${program} hid nothing when it was tried` };
  if (ran) return { program };
  const reason = stderr?.trim().split('\n')[0] || 'it ran nothing';
  return { problem: `${program} cannot run here (${reason}): bubblewrap needs user namespaces to be allowed` };
}
