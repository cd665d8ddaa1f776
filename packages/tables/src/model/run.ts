import { withoutFolders } from '@benchpipe/io';
import {
  type Attempt,
  attemptHash,
  type BenchRecord,
  type BoardResult,
  type Excerpt,
  firstPromptOf,
  isRepair,
  type Mode,
  type Overruling,
  PAGE_HASH_SHOWN,
  type Play,
  pageHashOf,
  pageOf,
  type Score,
  type Suite,
  type Tokens,
} from '@benchpipe/records';
import { excerptOf } from '@benchpipe/records/excerpt';
import { suiteOf } from '@benchpipe/suites';
import {
  checksAsScored,
  failedAttempt,
  lacksCompletion,
  type Outcome,
  outcomeOf,
  scoreOf,
  type WeightedCheck,
} from '@benchpipe/suites/points';
import { type Conditions, conditionsOf } from './conditions.ts';

export type CostBasis = 'billed' | 'list';

/** Figures alone; the evidence and sentences too; or also the pages, pictures and curves. */
export type Depth = 'figures' | 'words' | 'everything';

/** Who was asked for what. Shared by all the runs that it fits. */
export interface Subject extends Pick<BenchRecord, 'model' | 'label' | 'maker' | 'source' | 'task' | 'tag'> {
  suiteName: string;
  suite?: Suite;
  mode: Mode;
  conditions: Conditions;
  /** The id of the batch that it was printed in. */
  batch?: string;
}

/** How a run came out, without its evidence. Shared likewise. */
export interface Result {
  status: Attempt['status'];
  /** `error` covers a verifier that could not run as well as a provider that failed. */
  outcome: Outcome | 'error' | 'unverified';
  score?: Score;
  checks: Pick<WeightedCheck, 'id' | 'by' | 'status' | 'weight'>[];
}

export interface Detail extends NonNullable<BenchRecord['play']>, Pick<BenchRecord, 'libraries'> {
  checks: WeightedCheck[];
  /** Those that can be played again, which ones on the real clock cannot. */
  plays?: Play[];
  prompt?: string;
  system?: string;
  /** What a repair was told. */
  bugReport?: string;
  startedAt?: string;
  seed?: number;
  /** The start of it, by which an override names the page. */
  pageHash?: string;
}

/** What is kept of a record. */
export interface Run extends Pick<BenchRecord, 'id' | 'trial' | 'round' | 'parent' | 'metrics' | 'tournament'> {
  subject: Subject;
  result: Result;
  /** The hash of its attempt, and for a repair that of the attempt which it mends. */
  attempt: string;
  mends?: string;
  /** Its later rounds, in order. */
  repairs?: Run[];
  /** Why the attempt or its verification did not end well. */
  reason?: string;
  /** In a tournament, what was said of the answer. */
  evidence?: string;
  seconds?: number;
  /** The machine slept during it, so its time cannot be compared. */
  slept?: boolean;
  costUsd?: number;
  tokens?: Tokens;
  board?: BoardResult;
  detail?: Detail;
}

const LONGEST_REASON = 300;

export function runReader(basis: CostBasis, depth: Depth): (record: BenchRecord) => Run {
  const shared = new Map<string, unknown>();
  const share = <T>(value: T, identity: unknown = value): T => {
    const key = JSON.stringify(identity) ?? '';
    if (!shared.has(key)) shared.set(key, value);
    return shared.get(key) as T;
  };
  return (record) => {
    const { id, trial, metrics, tournament, board, attempt, model, label, maker, source, task, tag, mode } = record;
    const weighted = checksAsScored(record);
    const conditions = conditionsOf(record);
    const asked = {
      suiteName: record.suite,
      mode,
      task,
      tag,
      model,
      label,
      maker,
      source,
      conditions,
      batch: record.batch?.id,
    };
    const said = attempt?.error ?? verifierError(record);
    const reason = said && withoutFolders(said);
    const evidence = tournament && record.checks?.[0]?.evidence;
    return {
      id,
      trial,
      ...(isRepair(record) && { round: record.round, parent: record.parent, mends: record.mends?.attempt }),
      attempt: attemptHash(record),
      subject: share({ ...asked, suite: suiteOf(record) }, asked),
      result: share(resultOf(record, weighted)),
      reason: depth === 'figures' ? share(shortened(reason)) : reason,
      evidence: evidence && shortened(withoutFolders(evidence)),
      metrics,
      tournament,
      seconds: attempt?.seconds,
      slept: attempt?.asleepSeconds ? true : undefined,
      costUsd: basis === 'list' ? attempt?.listCostUsd : (attempt?.costUsd ?? attempt?.listCostUsd),
      tokens: attempt?.tokens,
      board: board && (depth === 'everything' ? board : { ...board, timeline: undefined }),
      detail: depth === 'figures' ? undefined : detailOf(record, weighted, depth, share(firstPromptOf(record))),
    };
  };
}

/** A score in the record stands, since a person may have set part of it. One from before `board-completes` keeps its rubric. */
function resultOf(record: BenchRecord, weighted: WeightedCheck[]): Result {
  const status = record.attempt?.status ?? 'ok';
  const computed = scoreOf(record, record.score?.strict, weighted);
  const stored =
    computed && lacksCompletion(record)
      ? { ...computed, rubric: record.score?.rubric ?? computed.rubric }
      : record.score;
  const score = status !== 'error' && stored ? { ...computed, unknown: 0, ...stored } : computed;
  if (!score)
    return { status, outcome: status === 'error' || verifierError(record) ? 'error' : 'unverified', checks: [] };
  const failed = failedAttempt(record);
  const checks: Result['checks'] = (computed ? weighted : []).map(({ id, by, status, weight }) => ({
    id,
    by,
    weight,
    status: failed && weight > 0 ? 'fail' : status,
  }));
  return { status, outcome: outcomeOf(score), score, checks };
}

/** The checks of a run for which a person's verdict counts. */
export function overruledIn({ result }: Run): Overruling[] {
  return result.score?.overruled ?? [];
}

function detailOf(record: BenchRecord, weighted: WeightedCheck[], depth: Depth, prompt?: string): Detail {
  const { attempt, play, checks, verifiers } = record;
  // What is said of a reply is about its page, where a path is the model's own.
  const shown = (text: string): string =>
    record.mode === 'reply' && !verifierError(record) ? text : withoutFolders(text);
  const words = {
    checks: checks?.length ? weighted.map((check) => ({ ...check, evidence: shown(check.evidence) })) : [],
    summary: play?.summary,
    prompt: prompt && record.tournament ? withoutFolders(prompt) : prompt,
    system: record.prompt?.system,
    bugReport: isRepair(record) ? record.prompt?.text : undefined,
    startedAt: attempt?.startedAt,
    seed: verifiers?.html?.seed,
    pageHash: pageHashOf(record)?.slice(0, PAGE_HASH_SHOWN),
  };
  if (depth === 'words') return words;
  const plays = verifiers?.html?.realTime ? undefined : record.plays?.map(withoutNotes);
  const codes = words.checks.map((check) => check.code ?? citedCode(check, record));
  // One error may be the cause of every failure. Its lines are shown once, under the last.
  const isLast = (at: number): boolean => codes.findLastIndex((code) => code?.line === codes[at]?.line) === at;
  const withCode = words.checks.map((check, at) => ({ ...check, code: isLast(at) ? codes[at] : undefined }));
  return { ...play, ...words, checks: withCode, page: pageOf(record), plays, libraries: record.libraries };
}

/** What only the checks needed would make the report larger. */
function withoutNotes(play: Play): Play {
  return { ...play, steps: play.steps.map(({ saw, ...step }) => step) };
}

/** For a check that names a line of the record's own page, and does not quote it. */
function citedCode({ status, overruled, evidence }: WeightedCheck, { attempt }: BenchRecord): Excerpt | undefined {
  const line = (overruled?.was ?? status) === 'fail' && /\(line (\d+)\)/.exec(evidence)?.[1];
  return line && attempt?.html ? excerptOf(attempt.html, Number(line)) : undefined;
}

function verifierError({ verifiers = {} }: BenchRecord): string | undefined {
  return Object.values(verifiers).find(({ error }) => error)?.error;
}

/** Made anew from its characters, because a slice would keep the whole string alive. */
function shortened(reason?: string): string | undefined {
  if (reason === undefined || reason.length <= LONGEST_REASON) return reason;
  return [...[...reason.slice(0, LONGEST_REASON)].slice(0, -1), '…'].join('');
}
