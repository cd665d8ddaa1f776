import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Confined } from '@benchpipe/processes';
import type { Driver, Start, Terms } from './driver.ts';
import type { Home } from './home/home.ts';
import type { Turn } from './types.ts';

export type Launch = Start & Confined;

/** How to start the agent for a turn, with its throwaway folders in `scratch`. */
export async function prepareLaunch(
  driver: Driver,
  turn: Turn,
  terms: Terms,
  home: Home,
  scratch: string,
): Promise<Launch> {
  const { cwd, stateDir, prompt, view = {} } = turn;
  const promptFile = join(stateDir, 'prompt.txt');
  await mkdir(stateDir, { recursive: true });
  // An earlier turn may have left a link here.
  await rm(promptFile, { recursive: true, force: true });
  await writeFile(promptFile, prompt);

  const start = await driver.start(turn, terms, home);
  if (turn.nice) start.command.unshift('nice', '-n', String(turn.nice));
  const writable = [stateDir, ...(view.writable ?? [])];
  const confined = home.confine(start.command, cwd, scratch, { ...view, writable });
  const env = {
    ...confined.env,
    ...start.env,
    BENCH_PROMPT_FILE: promptFile,
    BENCH_MODEL: terms.model,
    BENCH_EFFORT: turn.effort ?? '',
    BENCH_STATE_DIR: stateDir,
    ...turn.env,
  };
  return { ...start, command: confined.command, env };
}
