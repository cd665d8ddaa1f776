import { mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import type { Command } from '../command.ts';
import { isInside, realPaths } from '../paths.ts';
import type { Access } from './access.ts';
import { pickVariables, programFolders } from './environment.ts';
import { findSandbox } from './find.ts';
import type { Reach } from './view.ts';
import { wrap } from './wrap.ts';

export interface Confined {
  command: Command;
  /** Its path, its own home and temporary folders, and what `--pass-env` names. The caller adds no more than it needs. */
  env: Record<string, string>;
}

/**
 * How to run `command` within `reach`, with a home and a temporary folder in `scratch`. Where there is no sandbox, or the
 * user wants none, only the environment is confined: callers decide first whether the code may run like that.
 */
export function confine(command: Command, cwd: string, scratch: string, reach: Reach, access: Access): Confined {
  const whole = { ...reach, writable: [...(reach.writable ?? []), ...access.share] };
  const [home, tmp] = [join(scratch, 'home'), join(scratch, 'tmp')];
  for (const folder of [home, tmp]) mkdirSync(folder, { recursive: true });
  const program = access.sandbox ? findSandbox() : undefined;
  const env = {
    PATH: programFolders().join(delimiter),
    HOME: access.share.includes(homedir())
      ? homedir()
      : furnished(home, [...(whole.readable ?? []), ...whole.writable]),
    TMPDIR: program && process.platform === 'linux' ? '/tmp' : tmp,
    PWD: cwd,
    ...pickVariables(...access.passEnv),
  };
  return { command: program ? wrap(program, command, cwd, scratch, whole) : command, env };
}

/** Links what the code may reach of the user's home folder into its own, so that rustup still finds `~/.rustup`. */
function furnished(home: string, reachable: string[]): string {
  const users = homedir();
  const linked: string[] = [];
  const inHome = reachable.filter((path) => isInside(path, users) && realPaths([path]).length > 0);
  for (const path of inHome.sort((a, b) => a.length - b.length)) {
    const link = join(home, relative(users, path));
    if (link === home || linked.some((folder) => isInside(path, folder))) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
    linked.push(path);
  }
  return home;
}
