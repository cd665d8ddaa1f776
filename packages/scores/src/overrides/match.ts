import { type BenchRecord, pageHashOf } from '@benchpipe/records';
import { failedAttempt, weightedChecksOf } from '@benchpipe/suites/points';
import type { Scope } from './file.ts';

/** What an entry can say of a run. It is small, so that one can be kept for every record. */
export interface Target extends Pick<BenchRecord, 'model' | 'label' | 'suite' | 'tag' | 'trial' | 'round' | 'task'> {
  page?: string;
  /** The ids that can be overruled. None in a run that no check decides, such as a `truncated` one. */
  check: string[];
  /** How the attempt ended. */
  status: string;
}

/** From the widest to the narrowest, which is the order in which a mistake is looked for. */
export const SCOPE_FIELDS = ['model', 'suite', 'tag', 'task', 'trial', 'round', 'page', 'check'] as const;
export type ScopeField = (typeof SCOPE_FIELDS)[number];

/** `record` has been scored. */
export function targetOf(record: BenchRecord): Target {
  const { model, label, suite, tag, trial, round = 1, task, score, attempt } = record;
  const checks = score && !failedAttempt(record) ? weightedChecksOf(record, score.strict) : [];
  return {
    ...{ model, label, suite, tag, trial, round, task },
    page: pageHashOf(record),
    check: checks.map(({ id }) => id),
    status: attempt && attempt.status !== 'ok' ? attempt.status : 'not verified',
  };
}

export function matches(scope: Scope, target: Target): boolean {
  return SCOPE_FIELDS.every((field) => fits(scope, target, field));
}

export function fits(scope: Scope, target: Target, field: ScopeField): boolean {
  // An entry that was written for a first try must mean the same once there are repairs.
  const wanted = scope[field] ?? (field === 'round' && scope.page === undefined ? 1 : undefined);
  if (wanted === undefined) return true;
  return valuesOf(target, field).some((value) =>
    field === 'page' ? value.startsWith(folded(wanted)) : folded(value) === folded(wanted),
  );
}

export function valuesOf(target: Target, field: ScopeField): string[] {
  return [target[field] ?? []].flat().map(String);
}

export function folded(typed: string | number): string {
  return String(typed).trim().toLowerCase();
}
