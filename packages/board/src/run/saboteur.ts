import type { PlanTask } from '../plan/plan.ts';
import type { Board, Crew, Failure } from './board.ts';

/** Is offered each task whose test has passed, and gives the failure if it has broken that task. */
export type Saboteur = (task: PlanTask) => Promise<Failure>;

/**
 * Plants one fault on a board. It goes to the same task for every model, so that they compare, and to the next one that
 * passes its test only where that task cannot take it. A task must have all of its test tries left, and two at least.
 */
export function saboteurFor(board: Board, crew: Crew): Saboteur {
  const { plan, ledger } = board;
  const spared = new Set<string>();
  let isSpent = ledger.fault !== undefined || plan.caps.test < 2;
  const canTake = (id: string): boolean => {
    const { status, failures } = ledger.of(id);
    return !spared.has(id) && failures.test === 0 && !['merging', 'complete', 'quarantined'].includes(status);
  };
  return async (task) => {
    if (isSpent || !canTake(task.id) || (task.id !== plan.faultTask && canTake(plan.faultTask))) return undefined;
    isSpent = true;
    const failure = await crew.plantFault(task);
    isSpent = failure !== undefined;
    spared.add(task.id);
    return failure;
  };
}
