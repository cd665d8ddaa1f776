import { formatCost, notice } from '@benchpipe/io';
import type { Attempt, BenchRecord } from '@benchpipe/records';
import type { Progress } from '../collector.ts';
import { figures, type RunState } from './run-state.ts';

export interface Display {
  add: (record: BenchRecord) => Row;
  close: (spentUsd: number) => void;
}

/** One run on the display. */
export interface Row {
  start: () => void;
  update: (progress: Progress) => void;
  /** A state that is worth a line in a log. */
  announce: (state: string) => void;
  /** A run that was `refused` never began, and the reason has been given. */
  finish: (attempt: Attempt, how: 'asked' | 'stored' | 'refused') => void;
  remove: () => void;
}

/** Shows the runs in progress, as a terminal can, until the function that it returns is called. */
export type ShowLive = (running: Set<RunState>) => () => void;

/** A notice for each thing that happens. */
export function openDisplay(showLive?: ShowLive): Display {
  const running = new Set<RunState>();
  const hide = showLive?.(running);
  const tally = new Map<string, number>();

  const add = (record: BenchRecord): Row => {
    const run: RunState = { name: nameOf(record), state: 'waiting' };
    running.add(run);
    return {
      start: () =>
        Object.assign(run, { state: 'asking', startedMs: Date.now(), tokens: undefined, costUsd: undefined }),
      update: (progress) => Object.assign(run, progress),
      announce: (state) => {
        run.state = state;
        notice(`${run.name}: ${state}`);
      },
      finish: (attempt, how) => {
        running.delete(run);
        const counted = how === 'stored' ? 'from the store' : attempt.status;
        tally.set(counted, (tally.get(counted) ?? 0) + 1);
        if (how === 'asked') notice(`${run.name}: ${describe(attempt)}`);
      },
      remove: () => running.delete(run),
    };
  };

  const close = (spentUsd: number): void => {
    hide?.();
    const counts = [...tally].map(([what, count]) => `${count} ${what}`).join(', ');
    if (counts) notice(`${counts}${spentUsd > 0 ? `; ${formatCost(spentUsd)} spent` : ''}`);
  };
  return { add, close };
}

function nameOf({ model, mode, task, trial, round = 1 }: BenchRecord): string {
  return [model, mode !== 'reply' && mode, task, trial > 1 && `#${trial}`, round > 1 && `round ${round}`]
    .filter(Boolean)
    .join(' ');
}

function describe({ status, error, tokens, costUsd, seconds }: Attempt): string {
  return [error ? `${status} (${error})` : status, ...figures(tokens?.output, costUsd, seconds)].join(', ');
}
