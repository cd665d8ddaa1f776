import { EXIT, forEachConcurrently, raiseExit } from '@benchpipe/cli';
import { readRecords, writeRecord } from '@benchpipe/cli/records';
import type { BenchRecord } from '@benchpipe/records';
import type { Options, Outcome } from './collector.ts';
import { openDisplay } from './progress/display.ts';
import { DryRun } from './run/dry-run.ts';
import { finishBeforeExit, interrupted, watchSignals } from './run/interrupt.ts';
import { Plans } from './run/plans.ts';
import { Runner } from './run/runner.ts';
import { isSettled } from './store/reuse.ts';

/** Gives the attempt for a record, or nothing when there is to be no record. */
export interface Source {
  fieldsFor: (record: BenchRecord, earlierPlan: EarlierPlan) => Promise<Outcome['fields'] | undefined>;
  /** Says the last word on stderr. */
  close?: () => void;
}

type EarlierPlan = () => Promise<BenchRecord | undefined>;

/** Adds an attempt to each record on stdin, and prints it as soon as it is safe. */
export async function collect(options: Options): Promise<void> {
  // A wrong agent is bad usage, not an error in each run.
  if ((options.agent ?? options.agentCommand ?? options.share ?? options.passEnv) !== undefined)
    (await import('@benchpipe/agents/agent')).chooseAgent(options);
  const source = await openSource(options);
  const plans = new Plans();
  watchSignals();

  const complete = async (record: BenchRecord): Promise<BenchRecord | undefined> => {
    if (record.attempt && isSettled(record.attempt, options.limits)) return record;
    const fields = await source.fieldsFor(record, plans.before(record));
    return fields && { ...withoutResults(record), ...fields };
  };

  const records = readRecords([], (record) => problemWith(record, options));
  await forEachConcurrently(records, options.jobs, async (record) => {
    if (interrupted.aborted) return;
    const done = await finishBeforeExit(plans.note(record, complete(record)));
    if (!done || options.dryRun || interrupted.aborted) return;
    if (done.attempt?.status === 'error') raiseExit(EXIT.incomplete);
    gatherOutput();
    await writeRecord(done);
  }).finally(() => source.close?.());
}

async function openSource(options: Options): Promise<Source> {
  if (options.from !== undefined) return (await import('./saved/saved-replies.ts')).savedReplies(options.from);
  return options.dryRun ? new DryRun(options) : new Runner(options, await openDisplay());
}

/** Records that are ready in the same turn of the event loop leave in one write, which wakes the next tool once. */
function gatherOutput(): void {
  if (process.stdout.writableCorked) return;
  process.stdout.cork();
  setImmediate(() => process.stdout.uncork());
}

function problemWith(record: BenchRecord, options: Options): string | undefined {
  if (options.from !== undefined || (record.attempt && isSettled(record.attempt, options.limits))) return undefined;
  return record.prompt?.text?.trim() ? undefined : 'field prompt.text is missing';
}

/** What was found out about an earlier attempt says nothing of the new one. */
function withoutResults(record: BenchRecord): BenchRecord {
  if (!record.attempt) return record;
  const { checks: _c, metrics: _m, play: _p, verifiers: _v, score: _s, board: _b, ...rest } = record;
  return rest;
}
