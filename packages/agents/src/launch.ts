import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { distPath } from '@benchpipe/io';
import { isFree } from '@benchpipe/prices';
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
} from '@benchpipe/processes';
import { keysInData } from './keys/find.ts';
import type { Keys } from './keys/scrub.ts';
import { filesNamedIn } from './named-files.ts';
import { shareRenewals } from './pi/login.ts';
import type { Allowance } from './pi/observer.child.ts';
import { setUpPi } from './pi/setup.ts';
import type { Terms } from './terms.ts';
import type { Turn } from './types.ts';

export interface Launch extends Confined {
  /** For stdin, which is then closed. */
  input?: string;
  /** Where pi reserves money before each request, if it has a limit to keep. */
  reservesIn?: string;
  /** To be called once the agent is dead. */
  close: () => Promise<void>;
}

/** Locale, terminal, proxy and package mirrors, and benchpipe's own. */
const PASSED_ON =
  /^(LANG(UAGE)?|LC_\w+|TZ|USER|LOGNAME|SHELL|TERM(_PROGRAM)?|COLORTERM|NO_COLOR|(https?|all|no)_proxy|(HTTPS?|ALL|NO)_PROXY|npm_config_registry|NPM_CONFIG_REGISTRY|GOPROXY|PIP_INDEX_URL|BENCH_\w+)$/;
const GIT_IDENTITY = '[user]\n\tname = benchpipe\n\temail = benchpipe@localhost\n';

/** How to start the agent for a turn, with its throwaway folders in `scratch`. `keys` learns of those that it is given. */
export async function prepareLaunch(turn: Turn, terms: Terms, scratch: string, keys: Keys): Promise<Launch> {
  const { agent, cwd, stateDir, prompt, view = {} } = turn;
  const promptFile = join(stateDir, 'prompt.txt');
  await mkdir(stateDir, { recursive: true });
  // An earlier turn may have left a link here.
  await rm(promptFile, { recursive: true, force: true });
  await writeFile(promptFile, prompt);

  // Not inside `scratch`, where the agent could swap the folder for a link while we write to it.
  const piDir = newScratch();
  const pi = agent.kind === 'pi' || agent.ownSetup ? await setUpPi(piDir, terms.model, agent.ownSetup) : undefined;
  keys.add([...(pi?.keys ?? []), ...keysInData(pi?.logins)]);

  const command: Command = agent.kind === 'pi' ? piCommand(turn, terms, pi?.flags) : ['/bin/sh', '-c', agent.command];
  if (turn.nice) command.unshift('nice', '-n', String(turn.nice));
  const named = agent.kind === 'pi' ? [] : filesNamedIn(agent.command);
  // Naming a file neither shows one that is hidden, nor takes away the right to change one.
  const decided = [cwd, stateDir, ...agent.access.share, ...(view.hidden ?? [])];
  const isDecided = (path: string): boolean => decided.some((folder) => isInside(path, folder));
  const reach = {
    readable: [
      ...toolchainFiles(),
      ...named.filter((path) => !isDecided(path)),
      ...(pi?.readable ?? []),
      ...(view.readable ?? []),
    ],
    writable: [cwd, stateDir, piDir, ...(view.writable ?? [])],
    hidden: view.hidden,
    network: true,
  };
  const confined = confine(command, cwd, scratch, reach, agent.access);
  await writeFile(join(scratch, 'home/.gitconfig'), GIT_IDENTITY, { flag: 'wx' }).catch(() => {});

  const { price } = terms;
  const isLimited = agent.kind === 'pi' && turn.maxCostUsd !== undefined && price && !isFree(price);
  const allowance: Allowance | undefined = isLimited ? { dir: piDir, price } : undefined;
  const env = {
    ...pickVariables(PASSED_ON, ...(turn.keyVariables ?? [])),
    ...toolchainEnvironment(),
    ...pi?.env,
    ...confined.env,
    ...(allowance && { BENCH_PI_ALLOWANCE: JSON.stringify(allowance) }),
    BENCH_PROMPT_FILE: promptFile,
    BENCH_MODEL: terms.model,
    BENCH_EFFORT: turn.effort ?? '',
    BENCH_STATE_DIR: stateDir,
    ...turn.env,
  };
  const keepLogin = shareRenewals(piDir, pi?.logins ?? {}, (token) => keys.add([token]));
  return {
    command: confined.command,
    env,
    // As an argument, a prompt that is long or starts with - or @ would be refused or misread.
    input: agent.kind === 'pi' && !turn.terminal ? prompt : undefined,
    reservesIn: allowance?.dir,
    close: () => keepLogin().finally(() => removeFolder(piDir)),
  };
}

export function sessionFile({ stateDir }: Turn): string {
  return join(stateDir, 'session.jsonl');
}

function piCommand(turn: Turn, { model }: Terms, flags: string[] = []): Command {
  return [
    'pi',
    ...['--model', model, ...(turn.effort ? ['--thinking', turn.effort] : [])],
    // An AGENTS.md in a folder above would become part of the prompt, unseen by the record.
    ...['--no-context-files', '--session', sessionFile(turn), ...flags, '--extension', distPath('observer.child.js')],
    ...(turn.terminal ? [turn.prompt] : ['--mode', 'json']),
  ];
}
