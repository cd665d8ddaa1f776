import { parse } from 'node:path';
import { InputError } from '@benchpipe/io';
import { verifierOf } from './mistakes.ts';

type Fields = Record<string, unknown>;

/** Turns the short ways of writing a suite into the one that the schema describes. Anything else is left for it to refuse. */
export function inFullSpelling(data: unknown, path: string): unknown {
  if (!isFields(data)) return data;
  const {
    $schema: _,
    weights,
    ...suite
  } = Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null));
  suite.name ??= parse(path).name.replace(/[^\w.-]+/g, '-');
  for (const field of ['mode', 'player'])
    if (typeof suite[field] === 'string') suite[field] = suite[field].toLowerCase();
  if (Array.isArray(suite.modes)) suite.modes = Object.fromEntries(suite.modes.map((mode) => [mode, '']));
  const listed = suite.checks ?? weights;
  const checks = isFields(listed) ? Object.entries(listed).map(([id, value]) => named(id, value)) : listed;
  if (Array.isArray(checks)) suite.checks = weighted(checks.map(fullCheck), weights, path);
  return suite;
}

/** `id`, or `id: 2`, or `id: { ... }`. */
function fullCheck(check: unknown): unknown {
  const [only, ...more] = isFields(check) && !('id' in check) ? Object.entries(check) : [];
  const isShort = only && more.length === 0 && !['by', 'description', 'weight', 'advisory', 'modes'].includes(only[0]);
  const full = typeof check === 'string' ? { id: check } : isShort ? named(...only) : check;
  const by = isFields(full) && full.by === undefined && verifierOf(full.id);
  return by && by !== 'html' ? { ...full, by } : full;
}

function named(id: string, value: unknown): Fields {
  if (isFields(value)) return { id, ...value };
  if (value === 'advisory') return { id, advisory: true };
  if (value === null || value === true) return { id };
  return typeof value === 'string' && Number.isNaN(Number(value)) ? { id, description: value } : { id, weight: value };
}

function weighted(checks: unknown[], weights: unknown, path: string): unknown[] {
  if (weights === undefined) return checks;
  if (!isFields(weights)) throw new InputError(`${path}: field weights must give a number for each check's id`);
  const stray = Object.keys(weights).find((id) => !checks.some((check) => isFields(check) && check.id === id));
  if (stray) throw new InputError(`${path}: field weights.${stray} names no check of the suite`);
  return checks.map((check) =>
    isFields(check) && Object.hasOwn(weights, String(check.id))
      ? { ...check, weight: weights[String(check.id)] }
      : check,
  );
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
