import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import {
  type Access,
  awakeTimeout,
  type Command,
  confineProgram,
  ProcessTree,
  pickVariables,
} from '@benchpipe/processes';
import which from 'which';

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'commit.gpgSign=false',
  'gc.auto=0',
  'user.name=benchpipe',
  'user.email=benchpipe@localhost',
];

interface Within {
  folder: string;
  access: Access;
  timeoutMs?: number;
}

let program: string | null | undefined;

/**
 * Runs git with none of the user's settings, and returns its output. It throws when git fails. Git obeys settings and
 * follows links that an agent may have left, so once one has worked, `within` names the only folder that git may change.
 */
export async function git(cwd: string, args: string[], within?: Within): Promise<string> {
  return (await readGit(cwd, args, text, within)).replace(/\n$/, '');
}

/** The same for output that is too large to keep, which `read` takes to its end. */
export async function readGit<T>(
  cwd: string,
  args: string[],
  read: (stdout: Readable) => Promise<T>,
  within?: Within,
): Promise<T> {
  program ??= which.sync('git', { nothrow: true });
  if (!program) throw new Error("git is not on PATH, and agents' workspaces need it");
  const tree = new ProcessTree();
  const cancel = within?.timeoutMs ? awakeTimeout(within.timeoutMs, () => void tree.kill()) : undefined;
  try {
    const command: Command = [program, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];
    const confined = within?.access.sandbox ? confineProgram(command, cwd, [within.folder]) : command;
    const env = { ...pickVariables('PATH', 'LD_LIBRARY_PATH', 'DEVELOPER_DIR'), GIT_CONFIG_NOSYSTEM: '1' };
    const { child, exited } = tree.start(confined, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    if (!child.stdout || !child.stderr) throw new Error(`git did not start: ${await exited}`);
    const [failure, output, stderr] = await Promise.all([exited, read(child.stdout), text(child.stderr)]);
    if (failure) throw new Error(`git ${args.join(' ')} ended with ${failure}: ${stderr.trim()}`);
    return output;
  } finally {
    cancel?.();
    await tree.end();
  }
}
