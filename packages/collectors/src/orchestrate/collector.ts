import { existsSync } from 'node:fs';
import { storedRuns } from '@benchpipe/agents';
import {
  approvedPlan,
  isBoardWithoutSetup,
  loadPlan,
  type Plan,
  planHash,
  referencePlan,
  runBoard,
} from '@benchpipe/board';
import { noticeOnce } from '@benchpipe/io';
import { type BenchRecord, lostWorkspace, withWorkspaceFound } from '@benchpipe/records';
import { suiteOf } from '@benchpipe/suites';
import { hireFor, jobFor, unreportedUsd } from '../agent/hire.ts';
import { type Collector, type Context, SetupError } from '../collector.ts';

/** Mode orchestrate: a board runs a plan, with this record's model as every builder. */
export const collectBoard: Collector = async (record, context) => {
  const { options } = context;
  if (options.from !== undefined) throw new SetupError('--from holds replies only: give logs to bench-board check');
  const hire = hireFor(record, options);
  const plan = await planFor(record, context);
  const { injectFault } = options;
  const job = jobFor(hire, record);
  return {
    ...job,
    match: { ...job.match, plan: planHash(plan), injectFault },
    predatesSetup: isBoardWithoutSetup,
    async run(run) {
      const { dir, limits, signal, progress } = run;
      const report = await runBoard({
        ...hire,
        plan,
        dir,
        specification: record.prompt?.text,
        injectFault,
        limits: { ...limits, maxCostUsd: options.limits.maxCostUsd },
        allowanceUsd: limits.maxCostUsd,
        hidden: await storedRuns(options.dir),
        signal,
        onEvent(_, board) {
          const { tokens, costUsd } = board.ledger.usage;
          const state = `${board.tasksIn('complete').length} of ${plan.tasks.length} tasks`;
          progress({ state, tokens: tokens?.output, costUsd });
        },
      });
      return { ...report, mayReachUsd: unreportedUsd(hire, report.fields.attempt, run) };
    },
  };
};

async function planFor(record: BenchRecord, { options, earlierPlan }: Context): Promise<Plan> {
  const suite = suiteOf(record);
  if (options.plan !== undefined) return (await loadPlan(options.plan, suite)).plan;
  if (!suite) throw new SetupError(`no suite is named "${record.suite}", so name a plan with --plan`);
  const earlier = await earlierPlan();
  const attempt = earlier && withWorkspaceFound(earlier, options.dir).attempt;
  if (!attempt) return referencePlan(suite);
  // The plan will be asked for again, and a board that was paid for meanwhile would have run the wrong one.
  if (attempt.status === 'error') throw new SetupError('a board is waiting for its plan, which ended in an error');
  if (attempt.workspace && !existsSync(attempt.workspace)) throw new SetupError(lostWorkspace(attempt.workspace));
  const own =
    attempt.status === 'ok' && attempt.workspace
      ? await approvedPlan(attempt.workspace, suite)
      : `it ended as ${attempt.status}`;
  if (typeof own !== 'string') return own;
  noticeOnce(`${record.model}: the board runs the reference plan, not the model's own: ${own}`);
  return referencePlan(suite);
}
