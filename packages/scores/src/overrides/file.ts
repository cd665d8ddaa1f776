import { InputError } from '@benchpipe/io';
import { type Overruling, validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { type Override, validate } from '@benchpipe/records/generated/overrides';
import { RUBRIC_ROWS, RUBRIC_TITLES, type RubricRow } from '@benchpipe/suites/points';

/** Which runs an entry is about. */
export type Scope = Pick<Override, 'model' | 'suite' | 'tag' | 'trial' | 'round' | 'task' | 'page' | 'check'>;

export interface CheckEntry extends Omit<Scope, 'check'>, Omit<Overruling, 'was'> {
  /** Begins a message about it. */
  where: string;
}

export interface RowEntry extends Scope {
  row: RubricRow;
  points: number;
  reason?: string;
}

export interface Overrides {
  checks: CheckEntry[];
  rows: RowEntry[];
}

const HASH_START = /^[\da-f]{4,64}$/i;

export async function readOverrides(path: string): Promise<Overrides> {
  const overrides: Overrides = { checks: [], rows: [] };
  for (const [index, entry] of validated(validate, [(await readDataFile(path)) ?? []].flat(), path).entries()) {
    const { check, status, row, points, reason, page } = entry;
    const where = `${path}: field [${index}]`;
    if (check !== undefined && status !== undefined && row === undefined) {
      if (!reason?.trim()) throw new InputError(`${where}.reason is empty; say why the script is wrong`);
      if (page !== undefined && !HASH_START.test(page.trim()))
        throw new InputError(`${where}.page must be 4 or more digits of the hash on the page's card, got "${page}"`);
      overrides.checks.push({ ...entry, check, status, reason: reason.trim(), where });
    } else if (row !== undefined && points !== undefined && check === undefined) {
      overrides.rows.push({ ...entry, row: rowNamed(row, `${where}.row`), points });
    } else throw new InputError(`${where} must have either check and status, or row and points`);
  }
  return overrides;
}

function rowNamed(name: string, where: string): RubricRow {
  const row = RUBRIC_ROWS.find((id) => id.replace('-', '') === name.toLowerCase().replace(/[\s_-]/g, ''));
  if (row) return row;
  throw new InputError(`${where} must be one of ${Object.values(RUBRIC_TITLES).join(', ')}, got "${name}"`);
}
