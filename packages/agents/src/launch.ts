import { mkdir, rm, writeFile } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import { distPath, noticeOnce } from '@benchpipe/cli';
import { findBubblewrap, hiding, isInside, ownCode } from '@benchpipe/sandbox';
import { agentProblem } from './agent.ts';
import { withoutRepository } from './git.ts';
import { piConfigDir } from './pi/config.ts';
import { exactModel, listPiModels } from './pi/models.ts';
import type { Turn } from './types.ts';

export interface Launch {
  command: [string, ...string[]];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** For stdin, which is then closed. */
  input?: string;
  /** The model's full name. */
  model: string;
}

/** How to start the agent for a turn. It throws where the agent cannot be started. */
export async function prepareLaunch(turn: Turn): Promise<Launch> {
  const { agent, cwd, stateDir, prompt } = turn;
  const problem = agentProblem(agent, turn.effort);
  if (problem) throw new Error(problem);
  const found = exactModel(turn.model, agent.kind === 'pi' ? await listPiModels() : []);
  if ('problem' in found) throw new Error(found.problem);

  const promptFile = join(stateDir, 'prompt.txt');
  await mkdir(stateDir, { recursive: true });
  // An earlier turn may have left a link here.
  await rm(promptFile, { recursive: true, force: true });
  await writeFile(promptFile, prompt);

  const command: Launch['command'] =
    agent.kind === 'pi' ? piCommand(turn, found.model) : ['/bin/sh', '-c', agent.command];
  if (turn.nice) command.unshift('nice', '-n', String(turn.nice));
  const env = {
    ...withoutRepository(process.env),
    // The agent starts in another folder, where relative paths would lead nowhere.
    ...(process.env.PI_CODING_AGENT_DIR && { PI_CODING_AGENT_DIR: piConfigDir() }),
    PATH: programFolders().join(delimiter),
    PWD: cwd,
    BENCH_PROMPT_FILE: promptFile,
    BENCH_MODEL: found.model,
    BENCH_EFFORT: turn.effort ?? '',
    BENCH_STATE_DIR: stateDir,
    ...turn.env,
  };
  // As an argument, a prompt that is long or starts with - or @ would be refused or misread.
  const input = agent.kind === 'pi' && !turn.terminal ? prompt : undefined;
  return { command: contained(command, turn), cwd, env, input, model: found.model };
}

export function sessionFile({ stateDir }: Turn): string {
  return join(stateDir, 'session.jsonl');
}

function piCommand(turn: Turn, model: string): Launch['command'] {
  return [
    'pi',
    ...['--model', model, ...(turn.effort ? ['--thinking', turn.effort] : [])],
    // An AGENTS.md in a folder above would become part of the prompt, unseen by the record.
    ...['--no-context-files', '--session', sessionFile(turn)],
    ...(turn.terminal ? ['--extension', distPath('announce.child.js'), turn.prompt] : ['--mode', 'json']),
  ];
}

function contained(command: Launch['command'], { cwd, stateDir, view = {} }: Turn): Launch['command'] {
  if (!findBubblewrap()) {
    noticeOnce('bubblewrap (bwrap) is missing or cannot run here, so agents can read and change other runs');
  }
  const { hidden = [], readable = [], writable = [] } = view;
  const buried = (path: string): boolean => hidden.some((folder) => path !== folder && isInside(path, folder));
  return hiding(
    command,
    {
      hidden,
      readable: [...ownCode(), ...programFolders().filter(buried), ...readable],
      writable: [cwd, stateDir, ...[piConfigDir()].filter(buried), ...writable],
    },
    cwd,
  );
}

function programFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? [resolve(folder)] : []));
}
