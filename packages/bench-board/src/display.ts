import { WriteStream } from 'node:tty';
import type { Board, Event } from '@benchpipe/board';
import { formatCost, formatSeconds, notice, plain } from '@benchpipe/io';
import type { Attempt, BoardResult } from '@benchpipe/records';

interface Display {
  onEvent: (event: Event, board: Board) => void;
  onActivity?: (task: string, activity: string) => void;
  close: () => void;
}

const MARKS = { planned: '·', in_progress: '▸', testing: '▸', merging: '▸', complete: '✓', quarantined: '✗' };
const UNREMARKABLE = ['task_status', 'task_retry', 'agent_usage', 'agent_error'];

/** The board, redrawn in place on a terminal. Anywhere else, a line for each thing that happens. */
export async function openDisplay(): Promise<Display> {
  if (!process.stderr.isTTY) {
    return { onEvent: ({ type, message }) => UNREMARKABLE.includes(type) || notice(message), close: () => {} };
  }
  const { createLogUpdate } = await import('log-update');
  const update = createLogUpdate(
    new WriteStream(2).on('error', () => {}),
    { showCursor: true },
  );
  const activities = new Map<string, string>();
  let shown: Board | undefined;
  const draw = (): void => shown && update(frameOf(shown, activities));
  const ticker = setInterval(draw, 500);
  // A notice would be drawn over, so the board makes way for it.
  const { write } = process.stderr;
  process.stderr.write = (...args: unknown[]): boolean => {
    update.clear();
    return Reflect.apply(write, process.stderr, args);
  };
  return {
    onEvent(_, board) {
      shown = board;
      draw();
    },
    onActivity: (task, activity) => activities.set(task, activity),
    close() {
      clearInterval(ticker);
      process.stderr.write = write;
      draw();
      update.done();
    },
  };
}

function frameOf(board: Board, activities: Map<string, string>): string {
  const { plan, ledger } = board;
  const width = Math.max(5, ...plan.tasks.map(({ id }) => id.length));
  const rows = plan.tasks.map(({ id, wave }) => {
    const { status, failures } = ledger.of(id);
    const notes = [
      status === 'in_progress' && activities.get(id),
      ...(['build', 'test'] as const).map(
        (kind) => failures[kind] > 0 && `${kind} failed ${failures[kind]} of ${plan.caps[kind]}`,
      ),
      ledger.fault === id && 'planted fault',
    ];
    return `${MARKS[status]} ${id.padEnd(width)}  ${wave}  ${status.replace('_', ' ').padEnd(11)}  ${notes.filter(Boolean).join(', ')}`;
  });
  const { status, verdict } = ledger.final;
  const final = status === 'testing' ? 'running' : verdict ? `${verdict}ed` : 'waiting';
  const { costUsd } = ledger.usage;
  const totals = [
    `${board.tasksIn('complete').length} of ${plan.tasks.length} complete`,
    plan.expectFinalTest && `final test ${final}`,
    formatSeconds(ledger.outcome ? ledger.clock : board.elapsed),
    costUsd !== undefined && formatCost(costUsd),
  ];
  return [...rows, totals.filter(Boolean).join(', ')].map((row) => plain(row).trimEnd()).join('\n');
}

export function summaryOf({ attempt, board }: { attempt: Attempt; board: BoardResult }): string {
  const { outcome, complete, tasks, retries, quarantines, fault, log } = board;
  const lines = [
    `${outcome}: ${complete} of ${tasks} tasks complete in ${formatSeconds(attempt.seconds ?? 0)}; retries ${retries}, quarantines ${quarantines}`,
    ...(fault ? [`the fault planted in ${fault.taskId} was ${fault.mended ? '' : 'not '}mended`] : []),
    `work: ${attempt.workspace}`,
    `log:  ${log}`,
  ];
  return `${lines.map(plain).join('\n')}\n`;
}
