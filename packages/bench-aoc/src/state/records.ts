import { type Attempt, type BenchRecord, type Check, recordId, sha256 } from '@benchpipe/records';
import { taskName } from '../tasks.ts';
import { answerStatusOf, type Part, type Play, type State } from './state.ts';

const QUOTED = 80;

/** The record of a play in a part whose right answer is known. */
export function recordOf(
  state: State,
  part: Part,
  play: Play,
  paths: Pick<Attempt, 'workspace' | 'transcript'>,
): BenchRecord {
  const { year, language, thinking: effort } = state;
  const { model, agent, startedAt, tokens, costUsd, listCostUsd, answer } = play;
  const { ownSetup, sandbox, priceSource, asleepSeconds } = play;
  // 0.1.0, which noted no set-up, took the level that was asked for as the one used.
  const used = ownSetup === undefined ? effort : play.effort;
  const answerStatus = answerStatusOf(play, part);
  const prompt = { text: play.prompt, sha256: sha256(play.prompt) };
  const asked = { suite: 'aoc', mode: 'build' as const, task: taskName(part), model, effort, trial: 1, prompt };
  const status = answerStatus === 'error' ? 'error' : answer ? 'ok' : statusWithoutAnswer(play);
  const noSource = (answerStatus === 'correct' && play.hasSource === false) || undefined;
  return {
    v: 1,
    id: recordId(asked),
    ...asked,
    attempt: {
      status,
      error: status === 'ok' ? undefined : answerStatus === 'error' ? (play.error ?? 'interrupted') : whyNoAnswer(play),
      ...{ agent, ownSetup, sandbox, effort: used, startedAt, seconds: answer?.seconds ?? play.seconds, asleepSeconds },
      ...{ tokens, costUsd, listCostUsd, priceSource, ...paths },
    },
    checks: answerStatus === 'error' ? undefined : [checkOf(play, part)],
    verifiers: { aoc: { version: '1' } },
    tournament: { year, language, answer: answer?.text, ejected: play.ejected ?? false, noSource },
  };
}

/** What the model answered, or why it did not. */
export function evidenceOf(play: Play, part: Part): string {
  const answerStatus = answerStatusOf(play, part);
  if (answerStatus === 'error') return play.error ?? 'interrupted';
  if (!play.answer) return whyNoAnswer(play);
  const answered = `answered ${quote(play.answer.text)}`;
  if (answerStatus !== 'correct') return `${answered}, not ${quote(part.rightAnswer)}`;
  return play.hasSource === false ? `${answered}, but left no source file in the language` : answered;
}

function checkOf(play: Play, part: Part): Check {
  const status = answerStatusOf(play, part) === 'correct' ? 'pass' : 'fail';
  return { id: 'answer-correct', by: 'aoc', status, evidence: evidenceOf(play, part) };
}

function statusWithoutAnswer({ status }: Play): Attempt['status'] {
  return status === 'timeout' || status === 'cost-stop' || status === 'truncated' ? status : 'no-artifact';
}

function whyNoAnswer({ refused = 'wrote no ANSWER.txt', error }: Play): string {
  return error ? `${refused}: ${error}` : refused;
}

function quote(text = ''): string {
  return JSON.stringify(text.length > QUOTED ? `${text.slice(0, QUOTED)}...` : text);
}
