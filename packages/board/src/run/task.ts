import type { AttemptKind } from '../graph/graph.ts';
import type { PlanTask } from '../plan/plan.ts';
import type { Board, Crew, Failure } from './board.ts';
import type { Draft } from './journal.ts';
import type { Status } from './ledger.ts';
import type { Saboteur } from './saboteur.ts';

const CONFLICT =
  'Another task changed the same lines first. The folder now holds its work, without yours. Make your change again.';

/** Takes a task from wherever it stands to complete or quarantined, unless the board stops first. */
export async function runTask(board: Board, crew: Crew, task: PlanTask, saboteur?: Saboteur): Promise<void> {
  const { id: taskId } = task;
  const standing = board.ledger.of(taskId);
  const move = (to: Status): Draft => {
    const from = standing.status;
    return { type: 'task_status', taskId, message: `${taskId}: ${from} to ${to}`, detail: { from, to } };
  };
  const verdict = (kind: AttemptKind, failure: Failure, planted?: true): Draft => ({
    type: `${kind}_verdict`,
    level: failure === undefined ? 'info' : 'warn',
    taskId,
    message: `${taskId}: ${kind} ${failure === undefined ? 'passed' : 'failed'}${planted ? ' on the planted fault' : ''}`,
    detail: { verdict: failure === undefined ? 'pass' : 'fail', failure, planted },
  });
  const setBack = (kind: AttemptKind, cause: Draft): void => {
    const [attempt, cap] = [standing.failures[kind] + 1, board.plan.caps[kind]];
    const detail = { attemptKind: kind, attempt, planted: cause.detail?.planted, last: attempt >= cap || undefined };
    const retry: Draft = {
      type: 'task_retry',
      level: 'warn',
      taskId,
      message: `${taskId}: ${attempt} of ${cap} ${kind} tries used`,
      detail,
    };
    if (detail.last) board.log(cause, retry, ...quarantine(board, task));
    else board.log(cause, retry, ...(standing.status === 'in_progress' ? [] : [move('in_progress')]));
  };

  if (standing.status === 'planned')
    board.log(move('in_progress'), { type: 'task_started', taskId, message: `${taskId}: started` });
  for (;;) {
    if (standing.status === 'in_progress' && !board.stop) {
      const failure = await crew.build(task, standing.feedback);
      if (failure === undefined) board.log(verdict('build', failure), move('testing'));
      else setBack('build', verdict('build', failure));
    } else if (standing.status === 'testing') {
      const own = await crew.test(task);
      const planted = own === undefined ? await saboteur?.(task) : undefined;
      if (own !== undefined) setBack('test', verdict('test', own));
      else if (planted !== undefined) setBack('test', verdict('test', planted, true));
      else board.log(verdict('test', undefined), move('merging'));
    } else if (standing.status === 'merging') {
      const outcome = await crew.merge(task);
      const result: Draft = { type: 'merge_result', taskId, message: `${taskId}: ${outcome}`, detail: { outcome } };
      if (outcome !== 'conflict') board.log(result, move('complete'));
      else setBack('build', { ...result, level: 'warn', detail: { outcome, failure: CONFLICT } });
    } else return;
  }
}

function quarantine(board: Board, root: PlanTask): Draft[] {
  const reached = [root.id];
  for (const id of reached) {
    const waiting = board
      .tasksIn('planned')
      .filter((task) => task.dependsOn.includes(id) && !reached.includes(task.id));
    reached.push(...waiting.map((task) => task.id));
  }
  return reached.map((taskId, at) => ({
    type: 'task_quarantined',
    level: 'error',
    taskId,
    message: `${taskId}: quarantined${at === 0 ? '' : `, as it needs ${root.id}`}`,
    detail: { from: board.ledger.of(taskId).status, to: 'quarantined', cause: at === 0 ? 'root' : 'dependency' },
  }));
}
