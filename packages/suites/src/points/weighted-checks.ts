import {
  type BenchRecord,
  BOARD_COMPLETES,
  boardCompletes,
  type Check,
  type Overruling,
  type SuiteCheck,
} from '@benchpipe/records';
import { suiteOf } from '../built-in.ts';
import { checksFor } from '../modes.ts';

/** A check with the points that ride on it. The weight is 0 for one that is shown but not scored. */
export interface WeightedCheck extends Check {
  weight: number;
  /** Present where `status` is a person's verdict. The evidence is the script's all the same. */
  overruled?: Overruling;
}

/** The attempt fell short by the model's own doing, which scores 0 whatever it left behind. */
export function failedAttempt({ attempt }: BenchRecord): boolean {
  return attempt !== undefined && attempt.status !== 'ok' && attempt.status !== 'error';
}

/**
 * The suite's checks in the suite's order, then the record's others, of which only `board-completes` has weight.
 * Where no suite says what counts, the record's own checks do. An advisory check has weight only when `strict`.
 */
export function weightedChecksOf(record: BenchRecord, strict = false): WeightedCheck[] {
  const reported = [...(record.checks ?? []), ...(lacksCompletion(record) ? [boardCompletes(record.board)] : [])];
  const suite = suiteOf(record);
  const listed = suite ? checksFor(suite, record.mode) : [];
  if (listed.length === 0) {
    return reported.map((check) => {
      const known = suite?.checks.find(({ id }) => id === check.id);
      return weighed(check, known, strict);
    });
  }
  const checks = listed.flatMap((wanted) => {
    const answer = answerTo(wanted, reported);
    // A record may be older than an advisory check, which is worth a word only where it counts.
    if (!answer && wanted.advisory && !strict) return [];
    return weighed(answer ?? missing(wanted, record), wanted, strict);
  });
  const others = reported.filter((check) => !listed.some(({ id }) => id === check.id));
  return [...checks, ...others.map((check) => ({ ...check, weight: check.id === BOARD_COMPLETES ? 1 : 0 }))];
}

/** The checks as the record's score counts them: strictly if it is strict, and with a person's verdicts in place. */
export function checksAsScored(record: BenchRecord): WeightedCheck[] {
  return overrule(weightedChecksOf(record, record.score?.strict), record.score?.overruled);
}

/** The last verdict on a check wins. One that agrees with the script overrules nothing. */
export function overrule(checks: WeightedCheck[], verdicts: Omit<Overruling, 'was'>[] = []): WeightedCheck[] {
  return checks.map((check) => {
    const verdict = verdicts.findLast((one) => one.check === check.id);
    if (!verdict || verdict.status === check.status) return check;
    const { status, reason } = verdict;
    return { ...check, status, overruled: { check: check.id, status, was: check.status, reason } };
  });
}

/** A board that 0.1.0 ran has no `board-completes`, but has what it follows from. */
export function lacksCompletion(record: BenchRecord): record is BenchRecord & Required<Pick<BenchRecord, 'board'>> {
  return record.board !== undefined && !record.checks?.some(({ id }) => id === BOARD_COMPLETES);
}

function weighed(
  { id, by, status, evidence, at, code, advisory: marked }: Check,
  listed: SuiteCheck | undefined,
  strict: boolean,
): WeightedCheck {
  const advisory = marked || listed?.advisory;
  const weight = advisory && !strict ? 0 : (listed?.weight ?? 1);
  return { id, by, status, evidence, advisory, weight, ...(at && { at }), ...(code && { code }) };
}

function answerTo({ id, by = 'html' }: SuiteCheck, reported: Check[]): Check | undefined {
  const named = reported.filter((check) => check.id === id);
  return named.findLast((check) => (check.by ?? by) === by) ?? named.at(-1);
}

function missing({ id, by = 'html' }: SuiteCheck, record: BenchRecord): Check {
  return { id, by, status: 'unknown', evidence: record.verifiers?.[by]?.error ?? 'no verifier reported this check' };
}
