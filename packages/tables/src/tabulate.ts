import { notice } from '@benchpipe/io';
import { Batches, type BenchRecord } from '@benchpipe/records';
import type { Format } from './formats/index.ts';
import { compareWithBaseline } from './model/baseline.ts';
import type { Report } from './model/report.ts';
import { type CostBasis, type Depth, type Run, runReader } from './model/run.ts';
import { sectionsOf } from './model/sections.ts';
import { describeMissing } from './tables/words.ts';

type Records = AsyncIterable<BenchRecord> | Iterable<BenchRecord>;

interface Options {
  cost?: CostBasis;
  baseline?: Records;
  partial?: boolean;
  libraries?: string;
}

export interface Tabulated {
  report: Report;
  /** Runs that were asked for and are not among the records. */
  missing: number;
  /** Some model has a decided check both here and in the baseline. */
  compared: boolean;
}

/** Folds records into a report, keeping no more of each than the format prints. */
export async function tabulate(
  records: Records,
  format: Format,
  { cost = 'billed', baseline, partial, libraries }: Options,
): Promise<Tabulated> {
  const batches = partial ? undefined : new Batches();
  const sections = sectionsOf(await readRuns(records, cost, format.depth, batches), batches);
  const missing = batches?.missing() ?? 0;
  if (missing > 0) notice(`${describeMissing(missing)}; add --partial if the records were filtered on purpose`);
  if (sections.length === 0) notice('there are no records');
  const { changes, compared = false } = baseline
    ? compareWithBaseline(sections, sectionsOf(await readRuns(baseline, cost, 'figures')))
    : {};
  return { report: { sections, cost, notes: {}, changes, libraries }, missing, compared };
}

async function readRuns(records: Records, cost: CostBasis, depth: Depth, batches?: Batches): Promise<Run[]> {
  const toRun = runReader(cost, depth);
  const runs: Run[] = [];
  for await (const record of records) {
    batches?.add(record);
    runs.push(toRun(record));
  }
  return runs;
}
