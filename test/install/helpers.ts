import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { root, scratch, shell } from '../../packages/testing/src/index.ts';

/** The machine's own PATH: `npm run` and the test helpers both put this checkout's programs first. */
export const SYSTEM_PATH = process.env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules') && !`${folder}/`.startsWith(root))
  .join(':');

/** What `npm run` says about this checkout, as opposed to the user's own settings. */
const FROM_NPM_RUN = /^(INIT_CWD$|npm_(?!config_)|npm_config_(local_prefix|global_prefix|prefix)$)/;

export const COMMIT = 'git -c user.name=test -c user.email=test@example.com commit -qa --no-gpg-sign -m Snapshot';

/** Runs a script as a user would who has never seen this checkout. */
export function asUser(script, cwd, env = {}) {
  const unset = Object.keys(process.env).flatMap((name) => (FROM_NPM_RUN.test(name) ? [[name, undefined]] : []));
  return shell(script, { cwd, env: { ...Object.fromEntries(unset), PATH: SYSTEM_PATH, ...env } });
}

/** A git repository of the work tree as it is now, with nothing installed or built. */
export async function freshClone(t) {
  const cwd = scratch(t);
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
  });
  for (const file of stdout.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
  }
  await execa('sh', ['-c', `git init -q && git add -A && ${COMMIT}`], { cwd });
  return cwd;
}
