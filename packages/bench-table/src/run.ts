import { EXIT, outputClosed, print, raiseExit, reportBadInput } from '@benchpipe/cli';
import { readRecords } from '@benchpipe/cli/records';
import { InputError, notice } from '@benchpipe/io';
import type { Format } from '@benchpipe/tables/formats/index';
import { regressions } from '@benchpipe/tables/model/baseline';
import type { Report } from '@benchpipe/tables/model/report';
import type { CostBasis } from '@benchpipe/tables/model/run';
import { type Tabulated, tabulate } from '@benchpipe/tables/tabulate';

interface Options {
  cost: CostBasis;
  baseline?: string;
  notes?: string;
  partial?: boolean;
  libraries?: string;
}

const WRITE_SIZE = 2 ** 16;

/** Reads the records, prints them in one format, and sets the exit code for a regression. */
export async function printTable(files: string[], format: Format, options: Options): Promise<void> {
  const { baseline, notes } = options;
  const earlier = baseline === undefined ? undefined : readRecords([baseline]);
  const tabulated = await tabulate(readRecords(files), format, { ...options, baseline: earlier });
  const { report } = tabulated;
  if (notes !== undefined) report.notes = await notesOrNone(notes, report);
  if (baseline !== undefined) exitForBaseline(baseline, tabulated);
  report.colour = process.stdout.isTTY && process.stdout.hasColors();
  await printAll((await format.load()).render(report));
}

/** A bad file is reported and the table goes without it: the records came down a pipe, and may not come again. */
async function notesOrNone(path: string, { sections }: Report): Promise<Report['notes']> {
  try {
    return await (await import('@benchpipe/tables/notes')).readNotes(path, sections);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reportBadInput(error.message);
    return {};
  }
}

function exitForBaseline(baseline: string, { report, compared, missing }: Tabulated): void {
  const dropped = regressions(report.changes ?? []);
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
