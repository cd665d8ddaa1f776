import { text } from 'node:stream/consumers';
import { type Access, type Command, confineProgram, ProcessTree, pickVariables } from '@benchpipe/processes';
import which from 'which';

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'commit.gpgSign=false',
  'gc.auto=0',
  'user.name=benchpipe',
  'user.email=benchpipe@localhost',
];

let program: string | null | undefined;

/**
 * Runs git with none of the user's settings, and returns its output. It throws when git fails. Git obeys settings and
 * follows links that an agent may have left, so once one has worked, `within` names the only folder that git may change.
 */
export async function git(cwd: string, args: string[], within?: { folder: string; access: Access }): Promise<string> {
  program ??= which.sync('git', { nothrow: true });
  if (!program) throw new Error("git is not on PATH, and agents' workspaces need it");
  const tree = new ProcessTree();
  try {
    const command: Command = [program, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];
    const confined = within?.access.sandbox ? confineProgram(command, cwd, [within.folder]) : command;
    const env = { ...pickVariables('PATH', 'LD_LIBRARY_PATH', 'DEVELOPER_DIR'), GIT_CONFIG_NOSYSTEM: '1' };
    const { child, exited } = tree.start(confined, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const output = [child.stdout, child.stderr].map((pipe) => (pipe ? text(pipe) : ''));
    const [failure, stdout = '', stderr = ''] = await Promise.all([exited, ...output]);
    if (failure) throw new Error(`git ${args.join(' ')} ended with ${failure}: ${stderr.trim()}`);
    return stdout.replace(/\n$/, '');
  } finally {
    await tree.end();
  }
}
