import { mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import type { Command } from '../command.ts';
import { isInside, realPaths } from '../paths.ts';
import type { Access } from './access.ts';
import { pickVariables, programFolders } from './environment.ts';
import { findSandbox } from './find.ts';
import { programFiles } from './toolchains.ts';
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
  return { command: program ? wrap(program, command, cwd, whole, scratch) : command, env };
}

/**
 * The same for a program of our choosing, such as git, that needs no settings and no folder of its own. It is quicker to
 * start. The caller empties the environment.
 */
export function confineProgram([name, ...args]: Command, cwd: string, writable: string[] = []): Command {
  const program = findSandbox();
  const reach = { readable: programFiles(name), writable, programsOnly: true };
  return program ? wrap(program, [name, ...args], cwd, reach) : [name, ...args];
}

/** Links what the code may reach of the user's home folder into its own, so that rustup still finds `~/.rustup`. */
function furnished(home: string, reachable: string[]): string {
  // The home folder may itself be a link, and a path may be spelled either way.
  const spellings = [homedir(), ...realPaths([homedir()])];
  const links = reachable.flatMap((path) => {
    const users = spellings.find((folder) => isInside(path, folder));
    return users && realPaths([path]).length > 0 ? [{ path, link: join(home, relative(users, path)) }] : [];
  });
  const made: string[] = [];
  for (const { path, link } of links.sort((a, b) => a.link.length - b.link.length)) {
    if (link === home || made.some((folder) => isInside(link, folder))) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
    made.push(link);
  }
  return home;
}
