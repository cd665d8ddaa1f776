// An agent gets a config folder of its own, with its login, and is confined the same way whatever it is started for.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Command,
  type Confined,
  confine,
  isInside,
  newScratch,
  pickVariables,
  removeFolder,
  toolchainEnvironment,
  toolchainFiles,
  type View,
} from '@benchpipe/processes';
import type { Hire } from '../types.ts';
import { currentTokens, type Login, shareRenewals } from './renewals.ts';

/** Fills the config folder `dir` for `hire.model`. */
export type Furnish = (dir: string, hire: Hire) => Promise<Furnishing>;

export interface Furnishing {
  flags?: string[];
  env?: Record<string, string>;
  /** The user's files that it may read. */
  readable?: string[];
  /** The same, unless another rule covers them: naming a file neither shows a hidden one nor makes one read-only. */
  named?: string[];
  /** The logins in the folder that it may renew. */
  logins?: Login[];
  /** The keys that it was given. */
  keys?: string[];
}

export interface Home {
  dir: string;
  flags: string[];
  /** How to run `command` in `cwd`, with its throwaway folders in `scratch`. */
  confine: (command: Command, cwd: string, scratch: string, view?: View) => Confined;
  /** Those of its login, which it may have renewed a moment ago. */
  tokens: () => string[];
  /** To be called once nothing runs there. */
  close: () => Promise<void>;
}

/** Locale, terminal, proxy and package mirrors, and benchpipe's own. */
const PASSED_ON =
  /^(LANG(UAGE)?|LC_\w+|TZ|USER|LOGNAME|SHELL|TERM(_PROGRAM)?|COLORTERM|NO_COLOR|(https?|all|no)_proxy|(HTTPS?|ALL|NO)_PROXY|npm_config_registry|NPM_CONFIG_REGISTRY|GOPROXY|PIP_INDEX_URL|BENCH_\w+)$/;
const GIT_IDENTITY = '[user]\n\tname = benchpipe\n\temail = benchpipe@localhost\n';

/** `onKeys` hears of the keys that the agent is given, and of each that is renewed. */
export async function openHome(furnish: Furnish, hire: Hire, onKeys: (keys: string[]) => void): Promise<Home> {
  // Not inside a tree's scratch folder, where the agent could swap it for a link while we write to it.
  const dir = newScratch();
  const given = await furnish(dir, hire).catch((error: unknown) => {
    removeFolder(dir);
    throw error;
  });
  const { flags = [], readable = [], named = [], logins = [], keys = [] } = given;
  const { access } = hire.agent;
  onKeys(keys);
  const keepLogins = shareRenewals(logins, onKeys);
  return {
    dir,
    flags,
    confine(command, cwd, scratch, { hidden = [], ...view } = {}) {
      const writable = [cwd, dir, ...(view.writable ?? [])];
      const decided = [...writable, ...access.share, ...hidden];
      const undecided = named.filter((path) => !decided.some((folder) => isInside(path, folder)));
      const shown = [...toolchainFiles(), ...undecided, ...readable, ...(view.readable ?? [])];
      const confined = confine(command, cwd, scratch, { readable: shown, writable, hidden, network: true }, access);
      try {
        writeFileSync(join(scratch, 'home/.gitconfig'), GIT_IDENTITY, { flag: 'wx' });
      } catch {
        // The user has shared their own.
      }
      const passedOn = pickVariables(PASSED_ON, ...(hire.keyVariables ?? []));
      return { ...confined, env: { ...passedOn, ...toolchainEnvironment(), ...given.env, ...confined.env } };
    },
    tokens: () => currentTokens(logins),
    close: () => keepLogins().finally(() => removeFolder(dir)),
  };
}
