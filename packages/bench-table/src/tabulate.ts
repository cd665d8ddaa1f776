import { EXIT, outputClosed, print, raiseExit } from '@benchpipe/cli';
import { readRecords } from '@benchpipe/cli/records';
import { notice } from '@benchpipe/io';
import { Batches } from '@benchpipe/records';
import type { Format } from './formats/index.ts';
import { compareWithBaseline, regressions } from './model/baseline.ts';
import type { Report } from './model/report.ts';
import { type CostBasis, type Depth, type Run, runReader } from './model/run.ts';
import { sectionsOf } from './model/sections.ts';
import { describeMissing } from './tables/words.ts';

interface Options {
  cost: CostBasis;
  baseline?: string;
  notes?: string;
  partial?: boolean;
}

const WRITE_SIZE = 2 ** 16;

/** Reads the records, prints them in one format, and sets the exit code for a regression. */
export async function tabulate(
  files: string[],
  format: Format,
  { cost, baseline, notes, partial }: Options,
): Promise<void> {
  const batches = partial ? undefined : new Batches();
  const sections = sectionsOf(await readRuns(files, cost, format.depth, batches), batches);
  const missing = batches?.missing() ?? 0;
  if (missing > 0) notice(`${describeMissing(missing)}; add --partial if the records were filtered on purpose`);
  const report: Report = { sections, cost, notes: {} };
  if (sections.length === 0) notice('there are no records');
  if (notes !== undefined) report.notes = await (await import('./notes.ts')).readNotes(notes, sections);
  if (baseline !== undefined) {
    const earlier = sectionsOf(await readRuns([baseline], cost, 'figures'));
    const { changes, compared } = compareWithBaseline(sections, earlier);
    report.changes = changes;
    const dropped = regressions(changes);
    if (dropped.length > 0) {
      notice(`regression against ${baseline}: ${dropped.join(', ')}`);
      raiseExit(EXIT.failed);
    } else if (!compared || missing > 0) {
      const reason = compared
        ? 'runs are missing'
        : 'no model has a decided check on both sides, so there is nothing to compare';
      notice(`cannot tell whether anything got worse since ${baseline}: ${reason}`);
      raiseExit(EXIT.incomplete);
    }
  }
  await printAll((await format.load()).render(report));
}

async function readRuns(files: string[], cost: CostBasis, depth: Depth, batches?: Batches): Promise<Run[]> {
  const toRun = runReader(cost, depth);
  const runs: Run[] = [];
  for await (const record of readRecords(files)) {
    batches?.add(record);
    runs.push(toRun(record));
  }
  return runs;
}

async function printAll(pieces: Iterable<string>): Promise<void> {
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < WRITE_SIZE) continue;
    await print(pending);
    if (outputClosed.aborted) return;
    pending = '';
  }
  await print(pending);
}
