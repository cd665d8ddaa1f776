import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { agentName, scrubber, setupOf } from '@benchpipe/agents';
import { type Attempt, type BenchRecord, type BoardResult, boardCompletes, sha256 } from '@benchpipe/records';
import { CHECKER, checkLog } from './check/check-log.ts';
import { readLog } from './check/read-log.ts';
import type { Plan } from './plan/plan.ts';
import { Board } from './run/board.ts';
import type { Event } from './run/journal.ts';
import { resultOf } from './run/result.ts';
import { conduct } from './run/schedule.ts';
import type { Crewing } from './work/builder.ts';
import { Workshop } from './work/workshop.ts';

export interface BoardRun extends Crewing {
  plan: Plan;
  /** This run's own folder. Where it holds a log, the run picks up from there. */
  dir: string;
  /** What the work as a whole is. Every builder is given it. */
  specification?: string;
  injectFault: boolean;
  /** Called for each new line of the log. */
  onEvent?: (event: Event, board: Board) => void;
}

export interface BoardReport {
  fields: { attempt: Attempt; board: BoardResult } & Pick<BenchRecord, 'checks' | 'verifiers'>;
  /** What this call cost, earlier runs of the same board aside. */
  spentUsd: number;
}

/** Runs a plan with real agents, then has the checker judge the log as it would anyone's. */
export async function runBoard({
  plan,
  dir: given,
  specification,
  injectFault,
  onEvent,
  ...hire
}: BoardRun): Promise<BoardReport> {
  await mkdir(given, { recursive: true });
  const dir = await realpath(given);
  const log = join(dir, 'board.jsonl');
  const board: Board = new Board(plan, log, {
    setup: setupOf(hire.agent),
    scrub: scrubber(hire),
    onEvent: (event) => onEvent?.(event, board),
  });
  const spentBefore = board.ledger.usage.costUsd ?? 0;
  await writeFile(join(dir, 'graph.json'), `${JSON.stringify(graphOf(plan), null, 2)}\n`);
  const workshop = new Workshop(board, hire, dir, specification);
  await workshop.repository.open();
  // A board that stopped at a limit is left as it is until that is raised.
  const needsBuilder =
    board.tasksIn('planned', 'in_progress').length > 0 && board.tasksIn('testing', 'merging').length === 0;
  const limit = board.ledger.outcome === 'stopped' && needsBuilder ? workshop.limitReached : undefined;
  if (limit) board.halt(limit);
  else await conduct(board, workshop, injectFault).finally(() => workshop.close(board.tasksIn('complete')));

  const { stop, ledger } = board;
  const attempt: Attempt = {
    status: stop?.status ?? 'ok',
    error: stop?.message,
    workspace: workshop.repository.workspace,
    agent: scrubber(hire)(agentName(hire.agent)),
    ...ledger.setup,
    effort: ledger.effort ?? (ledger.setup ? undefined : hire.effort),
    priceSource: ledger.priceSource,
    startedAt: new Date(board.startedAt ?? Date.now()).toISOString(),
    seconds: ledger.clock,
    asleepSeconds: ledger.asleepSeconds || undefined,
    ...ledger.usage,
  };
  // A board that stopped has no whole log to judge.
  const result = { ...resultOf(board), log };
  const checks = stop
    ? undefined
    : [...checkLog(await readLog(log), plan), boardCompletes(result)].map(({ id, ...check }) => ({
        id,
        by: 'board',
        ...check,
      }));
  return {
    fields: { attempt, board: result, checks, verifiers: checks && { board: CHECKER } },
    spentUsd: (ledger.usage.costUsd ?? 0) - spentBefore,
  };
}

/** Stored runs are found by this, so what goes into it is part of the format. */
export function planHash(plan: Plan): string {
  return sha256(JSON.stringify([plan.origin, graphOf(plan)]));
}

function graphOf({ tasks, waveOrder, caps, expectFinalTest, finalTest }: Plan): object {
  const shown = tasks.map(({ id, wave, dependsOn, title, build, files, test }) => ({
    id,
    wave,
    dependsOn,
    title,
    build,
    files,
    test,
  }));
  return { tasks: shown, waveOrder, caps, expectFinalTest, finalTest };
}
