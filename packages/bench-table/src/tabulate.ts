import { EXIT, notice, outputClosed, print, raiseExit } from '@benchpipe/cli';
import { readRecords } from '@benchpipe/records';
import type { Format } from './formats/index.ts';
import { compareWithBaseline, regressions } from './model/baseline.ts';
import type { Report } from './model/report.ts';
import { type CostBasis, type Depth, type Run, runReader } from './model/run.ts';
import { sectionsOf } from './model/sections.ts';

interface Options {
  cost: CostBasis;
  baseline?: string;
  notes?: string;
}

const WRITE_SIZE = 2 ** 16;

/** Reads the records, prints them in one format, and sets the exit code for a regression. */
export async function tabulate(files: string[], format: Format, { cost, baseline, notes }: Options): Promise<void> {
  const sections = sectionsOf(await readRuns(files, cost, format.depth));
  const report: Report = { sections, cost, notes: {} };
  if (sections.length === 0) notice('there are no records');
  if (notes !== undefined) report.notes = await (await import('./notes.ts')).readNotes(notes, sections);
  if (baseline !== undefined) {
    const earlier = sectionsOf(await readRuns([baseline], cost, 'figures'));
    if (earlier.length === 0) notice(`${baseline}: there are no records to compare with`);
    report.changes = compareWithBaseline(sections, earlier);
    const dropped = regressions(report.changes);
    if (dropped.length > 0) {
      notice(`regression against ${baseline}: ${dropped.join(', ')}`);
      raiseExit(EXIT.failed);
    }
  }
  await printAll((await format.load()).render(report));
}

async function readRuns(files: string[], cost: CostBasis, depth: Depth): Promise<Run[]> {
  const toRun = runReader(cost, depth);
  const runs: Run[] = [];
  for await (const record of readRecords(files)) runs.push(toRun(record));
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
