import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Agent,
  agentName,
  agentProblem,
  chooseAgent,
  createWorkspace,
  runTurn,
  scrubber,
  storedRuns,
} from '@benchpipe/agents';
import type { BenchRecord } from '@benchpipe/records';
import { type Collector, type Options, type Outcome, type Run, SetupError } from '../collector.ts';

/** Modes plan and build: one turn of a coding agent in a fresh workspace. */
export const collectAgent: Collector = async (record, { options }) => {
  if (options.from !== undefined)
    throw new SetupError('--from holds replies only: give workspaces to bench-verify-files');
  const agent = chooseAgent(options);
  const name = scrubber(keyVariables(record, options))(agentName(agent));
  return {
    match: { agent: name, agentModel: record.route?.agentModel },
    async worstCaseUsd({ maxCostUsd }) {
      const problem = agentProblem(agent, record.effort);
      if (problem) throw new SetupError(problem);
      return record.route?.price?.input === 0 && record.route.price.output === 0 ? 0 : maxCostUsd;
    },
    async run(run) {
      const attempt = await work(agent, record, options, run);
      return { fields: { attempt: { ...attempt, agent: name } } };
    },
  };
};

async function work(
  agent: Agent,
  record: BenchRecord,
  options: Options,
  run: Run,
): Promise<Outcome['fields']['attempt']> {
  const { model, route, effort, prompt } = record;
  if (!prompt?.text) throw new SetupError('field prompt.text is missing');
  const dir = await newTry(run.dir);
  const paths = { workspace: join(dir, 'workspace'), transcript: join(dir, 'transcript.jsonl') };
  await createWorkspace(paths.workspace);
  const { cutoff: _cutoff, ...result } = await runTurn({
    agent,
    model: route?.agentModel ?? model,
    effort,
    prompt: prompt.text,
    cwd: paths.workspace,
    stateDir: join(dir, 'state'),
    transcript: paths.transcript,
    ...run.limits,
    price: route?.price,
    view: { hidden: await storedRuns(options.dir) },
    keyVariables: keyVariables(record, options),
    signal: run.signal,
    onProgress: ({ activity, tokens, costUsd }) => run.progress({ state: activity, tokens: tokens?.output, costUsd }),
  });
  return { ...result, status: result.status === 'aborted' ? 'error' : result.status, effort, ...paths };
}

/** A stopped or failed try was paid for, and printed records point to it, so the next one gets a folder of its own. */
async function newTry(runDir: string): Promise<string> {
  const taken = (await readdir(runDir)).map((name) => Number(/^try-(\d+)$/.exec(name)?.[1] ?? 0));
  const dir = join(runDir, `try-${Math.max(0, ...taken) + 1}`);
  await mkdir(dir);
  return dir;
}

function keyVariables({ route }: BenchRecord, { apiKeyEnv }: Options): string[] {
  return [route?.apiKeyEnv, apiKeyEnv].filter((name) => name !== undefined);
}
