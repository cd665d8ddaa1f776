import type { Check } from '@benchpipe/records';

export type CheckResult = Pick<Check, 'status' | 'evidence'>;

export const pass = (evidence: string): CheckResult => ({ status: 'pass', evidence });
export const fail = (evidence: string): CheckResult => ({ status: 'fail', evidence });
export const unknown = (evidence: string): CheckResult => ({ status: 'unknown', evidence });

/** Fails with the problems, or passes with `otherwise` when there are none. */
export function failFor(problems: string[], otherwise: string): CheckResult {
  return problems.length > 0 ? fail(few([...new Set(problems)], '; ')) : pass(otherwise);
}

const SHOWN = 8;

export function few(items: string[], separator = ', '): string {
  const rest = items.length > SHOWN ? [`and ${items.length - SHOWN} more`] : [];
  return [...items.slice(0, SHOWN), ...rest].join(separator);
}
