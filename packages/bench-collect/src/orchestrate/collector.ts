import { agentName, agentProblem, chooseAgent, scrubber, storedRuns } from '@benchpipe/agents';
import { approvedPlan, loadPlan, type Plan, planHash, referencePlan, runBoard } from '@benchpipe/board';
import { noticeOnce } from '@benchpipe/cli';
import type { BenchRecord } from '@benchpipe/records';
import { suiteOf } from '@benchpipe/suites';
import { type Collector, type Context, SetupError } from '../collector.ts';

/** Mode orchestrate: a board runs a plan, with this record's model as every builder. */
export const collectBoard: Collector = async (record, context) => {
  const { options } = context;
  const { model, route, effort, prompt } = record;
  if (options.from !== undefined) throw new SetupError('--from holds replies only: give logs to bench-board check');
  const agent = chooseAgent(options);
  const keyVariables = [route?.apiKeyEnv, options.apiKeyEnv].filter((name) => name !== undefined);
  const plan = await planFor(record, context);
  const { injectFault } = options;
  return {
    match: {
      agent: scrubber(keyVariables)(agentName(agent)),
      agentModel: route?.agentModel,
      plan: planHash(plan),
      injectFault,
    },
    async worstCaseUsd({ maxCostUsd }) {
      const problem = agentProblem(agent, effort);
      if (problem) throw new SetupError(problem);
      return route?.price?.input === 0 && route.price.output === 0 ? 0 : maxCostUsd;
    },
    run: async ({ dir, limits, signal, progress }) =>
      runBoard({
        plan,
        dir,
        specification: prompt?.text,
        injectFault,
        agent,
        model: route?.agentModel ?? model,
        effort,
        price: route?.price,
        keyVariables,
        limits: { ...limits, maxCostUsd: options.limits.maxCostUsd },
        allowanceUsd: limits.maxCostUsd,
        hidden: await storedRuns(options.dir),
        signal,
        onEvent(_, board) {
          const { tokens, costUsd } = board.ledger.usage;
          const state = `${board.tasksIn('complete').length} of ${plan.tasks.length} tasks`;
          progress({ state, tokens: tokens?.output, costUsd });
        },
      }),
  };
};

async function planFor(record: BenchRecord, { options, earlierPlan }: Context): Promise<Plan> {
  const suite = suiteOf(record);
  if (options.plan !== undefined) return (await loadPlan(options.plan, suite)).plan;
  if (!suite) throw new SetupError(`no suite is named "${record.suite}", so name a plan with --plan`);
  const attempt = (await earlierPlan())?.attempt;
  if (!attempt) return referencePlan(suite);
  // The plan will be asked for again, and a board that was paid for meanwhile would have run the wrong one.
  if (attempt.status === 'error') throw new SetupError('a board is waiting for its plan, which ended in an error');
  const own =
    attempt.status === 'ok' && attempt.workspace
      ? await approvedPlan(attempt.workspace, suite)
      : `it ended as ${attempt.status}`;
  if (typeof own !== 'string') return own;
  noticeOnce(`${record.model}: the board runs the reference plan, not the model's own: ${own}`);
  return referencePlan(suite);
}
