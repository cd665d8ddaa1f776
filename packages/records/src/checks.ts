import type { BenchRecord, Check, Verifier } from './generated/record.ts';

export type Mode = BenchRecord['mode'];

/** Replaces one verifier's checks. The score goes too, since it was worked out from the old ones. */
export function withChecks(record: BenchRecord, by: string, checks: Check[], verifier: Verifier): BenchRecord {
  const { score: _stale, ...rest } = record;
  const replaced = (old: Check): boolean => (old.by ? old.by === by : checks.some(({ id }) => id === old.id));
  const kept = (record.checks ?? []).filter((old) => !replaced(old));
  return {
    ...rest,
    checks: [...kept, ...checks.map(({ id, ...check }) => ({ id, by, ...check }))],
    verifiers: { ...record.verifiers, [by]: verifier },
  };
}

/** The record less all that was found out about its attempt. */
export function withoutResults(record: BenchRecord): BenchRecord {
  const {
    checks: _c,
    metrics: _m,
    play: _p,
    plays: _ps,
    libraries: _l,
    verifiers: _v,
    score: _s,
    board: _b,
    ...rest
  } = record;
  return rest;
}
