import { outputClosed } from '@benchpipe/cli';
import { InputError, notice } from '@benchpipe/io';
import { type BenchRecord, validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { type Override, validate } from '@benchpipe/records/generated/overrides';
import { RUBRIC_ROWS, RUBRIC_TITLES, type RubricRow } from '@benchpipe/suites/points';

export interface Overrides {
  /** Sets the rows on every scored run of the model, so that even a row that no run exercised can be set. */
  apply(record: BenchRecord): void;
  reportUnused(): void;
}

export async function readOverrides(path: string): Promise<Overrides> {
  const entries = validated(validate, (await readDataFile(path)) ?? [], path).map((entry, index) => ({
    ...entry,
    row: rowNamed(entry.row, `${path}: field [${index}].row`),
  }));
  const unused = new Set(entries);
  return {
    apply(record) {
      const rubric = record.score?.rubric;
      if (!rubric) return;
      for (const entry of entries.filter((candidate) => matches(candidate, record))) {
        rubric[entry.row] = { points: entry.points, unknown: 0, overridden: true, reason: entry.reason };
        unused.delete(entry);
      }
    },
    reportUnused() {
      if (outputClosed.aborted) return;
      for (const { model, row } of unused) {
        notice(`${path}: ${RUBRIC_TITLES[row]} of "${model}" was not set: no scored run with a rubric matches it`);
      }
    },
  };
}

function rowNamed(name: string, where: string): RubricRow {
  const row = RUBRIC_ROWS.find((id) => id.replace('-', '') === name.toLowerCase().replace(/[\s_-]/g, ''));
  if (row) return row;
  throw new InputError(`${where} must be one of ${Object.values(RUBRIC_TITLES).join(', ')}, got "${name}"`);
}

function matches({ model, suite, tag, trial }: Override, record: BenchRecord): boolean {
  return (
    model.trim().toLowerCase() === record.model.toLowerCase() &&
    (suite === undefined || suite.toLowerCase() === record.suite.toLowerCase()) &&
    (tag === undefined || String(tag) === record.tag) &&
    (trial === undefined || trial === record.trial)
  );
}
