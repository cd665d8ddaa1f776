import { execa } from 'execa';

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.autocrlf=false',
  'core.excludesFile=/dev/null',
  'commit.gpgSign=false',
  'gc.auto=0',
  'user.name=benchpipe',
  'user.email=benchpipe@localhost',
];

/** Runs git without the user's hooks, signing and ignore list, and returns its output. It throws when git fails. */
export async function git(cwd: string, args: string[]): Promise<string> {
  const flags = SETTINGS.flatMap((setting) => ['-c', setting]);
  const { stdout } = await execa('git', [...flags, ...args], {
    cwd,
    env: withoutRepository(process.env),
    extendEnv: false,
    stdin: 'ignore',
  });
  return stdout;
}

/** Inside a git hook, these variables would point every git command at the user's own repository. */
export function withoutRepository(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const pointer = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !pointer.test(name)));
}
