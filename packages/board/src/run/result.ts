import type { BoardResult } from '@benchpipe/records';
import type { Board } from './board.ts';

export function resultOf(board: Board): BoardResult {
  const { plan, ledger } = board;
  const failed = [...plan.tasks.map(({ id }) => ledger.of(id)), ledger.final].filter(
    ({ failures }) => failures.test > 0,
  );
  return {
    plan: plan.origin,
    outcome: ledger.outcome,
    tasks: plan.tasks.length,
    complete: board.tasksIn('complete').length,
    retries: ledger.retries,
    quarantines: board.tasksIn('quarantined').length,
    failedTests: failed.length,
    mendedTests: failed.filter(({ sound }) => sound).length,
    finalTest: ledger.final.verdict,
    convergeSeconds: ledger.outcome === 'stopped' ? undefined : ledger.clock,
    fault: ledger.fault === undefined ? undefined : { taskId: ledger.fault, mended: ledger.of(ledger.fault).sound },
    timeline: ledger.timeline,
  };
}
