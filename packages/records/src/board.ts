import type { BoardResult, Check } from './generated/record.ts';

export const BOARD_COMPLETES = 'board-completes';

/** Whether a board that was run to its end got its work done. A valid log says only that the board kept its own rules. */
export function boardCompletes({ tasks, complete, finalTest, outcome }: BoardResult): Check {
  const testFailed = finalTest ? finalTest === 'fail' : outcome === 'failed';
  const done = `${complete} of ${tasks} tasks ${complete === 1 ? 'is' : 'are'} complete`;
  const test = testFailed ? ', and the final test failed' : finalTest ? ', and the final test passed' : '';
  const status = complete >= tasks && !testFailed ? 'pass' : 'fail';
  return { id: BOARD_COMPLETES, by: 'board', status, evidence: `${done}${test}` };
}
