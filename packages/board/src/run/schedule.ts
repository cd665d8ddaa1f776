import { reasonOf } from '@benchpipe/io';
import { overlap } from '../plan/ownership.ts';
import type { PlanTask } from '../plan/plan.ts';
import { type Board, type Crew, Stop } from './board.ts';
import { LOG_VERSION } from './journal.ts';
import type { Outcome } from './ledger.ts';
import { type Saboteur, saboteurFor } from './saboteur.ts';
import { runTask } from './task.ts';

const AT_ONCE = 3;
const FINAL_TRIES = 3;

/** Runs a board from wherever its log stands to its end, or until it has to stop. A finished board is left as it is. */
export async function conduct(board: Board, crew: Crew, injectFault: boolean): Promise<void> {
  const { plan, ledger } = board;
  if (ledger.outcome && ledger.outcome !== 'stopped') return;
  if (board.startedAt === undefined) {
    const message = `the board started; tasks ${plan.tasks.length}, waves ${plan.waveOrder.length}`;
    board.log({
      type: 'board_init',
      message,
      detail: { version: LOG_VERSION, caps: plan.caps, setup: board.options.setup },
    });
  } else {
    const message = `the board picked up, with ${board.tasksIn('complete').length} of ${plan.tasks.length} complete`;
    board.log({ type: 'board_resumed', message });
  }

  await runWaves(board, crew, injectFault ? saboteurFor(board, crew) : undefined);
  if (plan.expectFinalTest && isSettled(board)) await runFinalTest(board, crew).catch((error) => halt(board, error));

  const terminalOutcome = outcomeOf(board);
  const level = terminalOutcome === 'passed' ? 'info' : 'error';
  board.log({
    type: 'board_terminal',
    level,
    message: `the board ended: ${terminalOutcome}`,
    detail: { terminalOutcome, reason: board.stop?.message },
  });
}

async function runWaves(board: Board, crew: Crew, saboteur?: Saboteur): Promise<void> {
  const running = new Map<PlanTask, Promise<unknown>>();
  const start = (task: PlanTask): void => {
    const work = runTask(board, crew, task, saboteur).catch((error) => halt(board, error));
    running.set(
      task,
      work.finally(() => running.delete(task)),
    );
  };
  board.tasksIn('in_progress', 'testing', 'merging').forEach(start);
  for (;;) {
    for (const task of board.stop ? [] : ready(board)) {
      // Tasks that share a file take turns: a conflict between them would be the board's doing, not a builder's.
      if (running.size < AT_ONCE && ![...running.keys()].some((other) => overlap(task.files, other.files))) start(task);
    }
    if (running.size === 0) return;
    await Promise.race(running.values());
  }
}

function ready(board: Board): PlanTask[] {
  const open = board.tasksIn('planned', 'in_progress', 'testing', 'merging');
  const wave = board.plan.waveOrder.find((name) => open.some((task) => task.wave === name));
  return board
    .tasksIn('planned')
    .filter((task) => task.wave === wave && task.dependsOn.every((id) => board.ledger.of(id).status === 'complete'));
}

async function runFinalTest(board: Board, crew: Crew): Promise<void> {
  const { final } = board.ledger;
  while (!isFinalOver(board)) {
    if (final.status === 'in_progress') {
      const failure = await crew.mend(final.feedback ?? '', final.failures.test);
      const message = failure === undefined ? 'a mend was merged' : 'a mend was refused';
      board.log({ type: 'final_mend', message, detail: { verdict: failure === undefined ? 'pass' : 'fail', failure } });
    }
    if (final.status === 'planned') board.log({ type: 'final_test_started', message: 'the final test started' });
    const failure = await crew.finalTest(board.tasksIn('complete'));
    const verdict = failure === undefined ? 'pass' : 'fail';
    const level = failure === undefined ? 'info' : 'warn';
    board.log({
      type: 'final_test_verdict',
      level,
      message: `the final test ${verdict}ed`,
      detail: { verdict, failure },
    });
  }
}

/** With a task in quarantine the work has a hole that no mend may fill, so nobody is paid to try. */
function isFinalOver(board: Board): boolean {
  const { sound, failures } = board.ledger.final;
  return sound || failures.test >= (board.tasksIn('quarantined').length > 0 ? 1 : FINAL_TRIES);
}

function isSettled(board: Board): boolean {
  return board.tasksIn('complete', 'quarantined').length === board.plan.tasks.length;
}

function outcomeOf(board: Board): Outcome {
  if (board.stop) return 'stopped';
  if (board.tasksIn('quarantined').length > 0) return 'blocked';
  return !board.plan.expectFinalTest || board.ledger.final.sound ? 'passed' : 'failed';
}

function halt(board: Board, error: unknown): void {
  board.halt(error instanceof Stop ? error : new Stop('error', reasonOf(error)));
}
