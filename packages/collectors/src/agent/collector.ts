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
import { type Attempt, type BenchRecord, firstPromptOf, isRepair } from '@benchpipe/records';
import { type Collector, type Options, type Run, SetupError } from '../collector.ts';
import { isSettled } from '../store/reuse.ts';
import { copyEarlierWork, earlierWorkspace } from './earlier-work.ts';
import { hireFor, jobFor, unreportedUsd } from './hire.ts';

/** Modes plan and build: one turn of a coding agent in a fresh workspace, or for a repair in a copy of its own. */
export const collectAgent: Collector = async (record, { options }) => {
  if (options.from !== undefined)
    throw new SetupError('--from holds replies only: give workspaces to bench-verify-files');
  const hire = hireFor(record, options);
  const job = jobFor(hire, record);
  return {
    ...job,
    async worstCaseUsd(limits) {
      if (isRepair(record)) earlierWorkspace(record, nameOf(hire), options.dir);
      return job.worstCaseUsd?.(limits);
    },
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

async function work(hire: Hire, record: BenchRecord, options: Options, run: Run): Promise<Attempt> {
  const dir = await newTry(run.dir);
  const paths = { workspace: join(dir, 'workspace'), transcript: join(dir, 'transcript.jsonl') };
  const prompt = await prepare(hire, record, options, dir);
  const { cutoff: _cutoff, ...result } = await runTurn({
    ...hire,
    prompt,
    cwd: paths.workspace,
    stateDir: join(dir, 'state'),
    transcript: paths.transcript,
    ...run.limits,
    view: { hidden: await storedRuns(options.dir) },
    signal: run.signal,
    onProgress: ({ activity, tokens, costUsd }) => run.progress({ state: activity, tokens: tokens?.output, costUsd }),
  });
  const who = { agent: nameOf(hire), ...setupOf(hire.agent) };
  return { ...result, status: result.status === 'aborted' ? 'error' : result.status, ...paths, ...who };
}

/** Makes the workspace in a try's folder, and gives the text to send. */
async function prepare(hire: Hire, record: BenchRecord, options: Options, dir: string): Promise<string> {
  const text = record.prompt?.text;
  if (!text) throw new SetupError('field prompt.text is missing');
  if (!isRepair(record)) {
    await createWorkspace(join(dir, 'workspace'));
    return text;
  }
  const hasConversation = await copyEarlierWork(earlierWorkspace(record, nameOf(hire), options.dir), dir);
  // Nobody can tell whether a command remembers its last turn.
  return hasConversation && hire.agent.kind !== 'command' ? text : `${firstPromptOf(record)}\n\n---\n\n${text}`;
}

function nameOf(hire: Hire): string {
  return scrubber(hire)(agentName(hire.agent));
}

/** A stopped or failed try was paid for, and printed records point to it, so the next one gets a folder of its own. */
async function newTry(runDir: string): Promise<string> {
  const taken = (await readdir(runDir)).map((name) => Number(/^try-(\d+)$/.exec(name)?.[1] ?? 0));
  const dir = join(runDir, `try-${Math.max(0, ...taken) + 1}`);
  await mkdir(dir);
  return dir;
}
