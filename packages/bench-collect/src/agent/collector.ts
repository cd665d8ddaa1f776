import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  agentName,
  createWorkspace,
  EMPTY_RESPONSE,
  type Hire,
  runTurn,
  scrubber,
  setupOf,
  storedRuns,
} from '@benchpipe/agents';
import type { Attempt, BenchRecord } from '@benchpipe/records';
import { type Collector, type Options, type Run, SetupError } from '../collector.ts';
import { isSettled } from '../store/reuse.ts';
import { hireFor, jobFor, unreportedUsd } from './hire.ts';

/** Modes plan and build: one turn of a coding agent in a fresh workspace. */
export const collectAgent: Collector = async (record, { options }) => {
  if (options.from !== undefined)
    throw new SetupError('--from holds replies only: give workspaces to bench-verify-files');
  const hire = hireFor(record, options);
  return {
    ...jobFor(hire, record),
    predatesSetup: (_, stored) =>
      stored !== undefined && stored.ownSetup === undefined && isSettled(stored, options.limits),
    async run(run) {
      const attempt = await work(hire, record, options, run);
      // The agent tries again by itself after a failure that it can see. Starting over is cheap only before any work.
      const retryAfterMs = attempt.error?.includes(EMPTY_RESPONSE) && !attempt.tokens ? 0 : undefined;
      return { fields: { attempt }, mayReachUsd: unreportedUsd(hire, attempt, run), retryAfterMs };
    },
  };
};

async function work(hire: Hire, { prompt }: BenchRecord, options: Options, run: Run): Promise<Attempt> {
  if (!prompt?.text) throw new SetupError('field prompt.text is missing');
  const dir = await newTry(run.dir);
  const paths = { workspace: join(dir, 'workspace'), transcript: join(dir, 'transcript.jsonl') };
  await createWorkspace(paths.workspace);
  const { cutoff: _cutoff, ...result } = await runTurn({
    ...hire,
    prompt: prompt.text,
    cwd: paths.workspace,
    stateDir: join(dir, 'state'),
    transcript: paths.transcript,
    ...run.limits,
    view: { hidden: await storedRuns(options.dir) },
    signal: run.signal,
    onProgress: ({ activity, tokens, costUsd }) => run.progress({ state: activity, tokens: tokens?.output, costUsd }),
  });
  const who = { agent: scrubber(hire)(agentName(hire.agent)), ...setupOf(hire.agent) };
  return { ...result, status: result.status === 'aborted' ? 'error' : result.status, ...paths, ...who };
}

/** A stopped or failed try was paid for, and printed records point to it, so the next one gets a folder of its own. */
async function newTry(runDir: string): Promise<string> {
  const taken = (await readdir(runDir)).map((name) => Number(/^try-(\d+)$/.exec(name)?.[1] ?? 0));
  const dir = join(runDir, `try-${Math.max(0, ...taken) + 1}`);
  await mkdir(dir);
  return dir;
}
