// What is stored of a tournament, and what follows from it. An answer's status is never stored, so the right answer can change.
import type { Setup, TurnResult, Usage } from '@benchpipe/agents';
import type { Seat } from '../setup/names.ts';
import { compareTasks, type Task } from '../tasks.ts';

export const STATE_VERSION = 1;

export interface State {
  version: number;
  year: number;
  language: string;
  thinking?: string;
  seats: Seat[];
  /** In order. */
  parts: Part[];
}

export interface Part extends Task {
  rightAnswer?: string;
  skipped?: boolean;
  plays: Play[];
}

/** One model's go at one part. */
export interface Play extends Usage, Setup, Pick<TurnResult, 'effort' | 'priceSource' | 'asleepSeconds'> {
  model: string;
  agent: string;
  prompt: string;
  /** `aborted` is by `done`. A play that a crash or Ctrl-C cut short stays `unfinished`. */
  status: TurnResult['status'] | 'unfinished';
  error?: string;
  startedAt?: string;
  /** How long it has worked. */
  seconds: number;
  /** What ANSWER.txt held in time, and how long that took. */
  answer?: { text: string; seconds: number };
  /** Why an ANSWER.txt that was there does not count. */
  refused?: string;
  hasSource?: boolean;
  /** Absent until it has been decided. */
  ejected?: boolean;
}

export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

const ANSWER_STATUSES = ['correct', 'wrong answer', 'no answer', 'error'] as const;

/** After a provider error only a right answer counts: a wrong one may have been a first draft. */
export function answerStatusOf({ answer, status }: Play, { rightAnswer }: Part): AnswerStatus {
  if (answer && answer.text === rightAnswer) return 'correct';
  if (status === 'error' || status === 'unfinished') return 'error';
  return answer ? 'wrong answer' : 'no answer';
}

export function hasFailed(play: Play, part: Part): boolean {
  return ['wrong answer', 'no answer'].includes(answerStatusOf(play, part));
}

/** Whether an ejection has yet to be decided. */
export function isUndecided(part: Part): boolean {
  return part.plays.some((play) => hasFailed(play, part) && play.ejected === undefined);
}

/** Passers fastest first, then the rest. */
export function ranked(part: Part): Play[] {
  const place = (play: Play): number => ANSWER_STATUSES.indexOf(answerStatusOf(play, part));
  return part.plays.toSorted((a, b) => place(a) - place(b) || (a.answer?.seconds ?? 0) - (b.answer?.seconds ?? 0));
}

export function playOf(part: Part | undefined, model: string): Play | undefined {
  return part?.plays.find((play) => play.model === model);
}

export function partAt({ parts }: State, task: Task): Part | undefined {
  return parts.find((part) => compareTasks(part, task) === 0);
}

export function isEjectedBefore({ parts }: State, model: string, task: Task): boolean {
  return parts.some((part) => compareTasks(part, task) < 0 && playOf(part, model)?.ejected);
}

/** Whether a model has yet to play a part. Part 1 is closed to a model that has been through part 2. */
export function isDue(state: State, model: string, task: Task): boolean {
  const open = (part?: Part): boolean => {
    const play = playOf(part, model);
    if (!part || !play) return true;
    // An answer from before an error may yet prove right.
    return answerStatusOf(play, part) === 'error' && !(play.answer && part.rightAnswer === undefined);
  };
  const parts = [partAt(state, task), partAt(state, { ...task, part: 2 })];
  return !isEjectedBefore(state, model, task) && parts.every(open);
}

/** Sets a part's right answer. Where that changes its status for a model, the ejection is undone or open again. Returns who is back in. */
export function setRightAnswer(part: Part, rightAnswer: string): string[] {
  const changed = part.plays.filter(
    (play) => answerStatusOf(play, part) !== answerStatusOf(play, { ...part, rightAnswer }),
  );
  const back = changed.filter((play) => play.ejected).map((play) => play.model);
  for (const play of changed) play.ejected = undefined;
  part.rightAnswer = rightAnswer;
  return back;
}
