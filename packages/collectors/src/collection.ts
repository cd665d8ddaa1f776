import { type BenchRecord, withoutResults } from '@benchpipe/records';
import type { Options, Outcome } from './collector.ts';
import { openDisplay, type ShowLive } from './progress/display.ts';
import { DryRun } from './run/dry-run.ts';
import { Plans } from './run/plans.ts';
import { Runner } from './run/runner.ts';
import { isSettled } from './store/reuse.ts';

/** Gives the attempt for a record, or nothing when there is to be no record. */
export interface Source {
  fieldsFor: (record: BenchRecord, earlierPlan: EarlierPlan) => Promise<Outcome['fields'] | undefined>;
  /** Says the last word, and frees what it holds. */
  close?: () => void;
}

type EarlierPlan = () => Promise<BenchRecord | undefined>;

/** One call's records, which share a store and a budget. */
export interface Collection {
  /** What is wrong with a record, naming the field. */
  problemWith: (record: BenchRecord) => string | undefined;
  /** The record with its attempt, once that is safe on disk. Call it in the order of the input, since a board waits for its plan. */
  collect: (record: BenchRecord) => Promise<BenchRecord | undefined>;
  close: () => void;
}

export async function openCollection(options: Options, showLive?: ShowLive): Promise<Collection> {
  // A wrong agent is bad usage, not an error in each run.
  if ((options.agent ?? options.agentCommand ?? options.share ?? options.passEnv) !== undefined)
    (await import('@benchpipe/agents/agent')).chooseAgent(options);
  const source = await openSource(options, showLive);
  const plans = new Plans();

  const complete = async (record: BenchRecord): Promise<BenchRecord | undefined> => {
    if (record.attempt && isSettled(record.attempt, options.limits)) return record;
    const fields = await source.fieldsFor(record, plans.before(record));
    return fields && { ...(record.attempt ? withoutResults(record) : record), ...fields };
  };

  return {
    problemWith: (record) => problemWith(record, options),
    collect: (record) => plans.note(record, complete(record)),
    close: () => source.close?.(),
  };
}

async function openSource(options: Options, showLive?: ShowLive): Promise<Source> {
  if (options.from !== undefined) return (await import('./saved/saved-replies.ts')).savedReplies(options.from);
  return options.dryRun ? new DryRun(options) : new Runner(options, openDisplay(showLive));
}

function problemWith(record: BenchRecord, options: Options): string | undefined {
  if (options.from !== undefined || (record.attempt && isSettled(record.attempt, options.limits))) return undefined;
  return record.prompt?.text?.trim() ? undefined : 'field prompt.text is missing';
}
