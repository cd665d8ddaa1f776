// The invariants that each task keeps by itself.
import type { Entry } from './read-log.ts';
import { type Evidence, KINDS, replay, type Violation } from './replay.ts';

const FROM_ANYWHERE = ['failed', 'blocked', 'quarantined', 'planned'];
const ONWARD = new Map([
  ['planned', ['in_progress']],
  ['in_progress', ['testing']],
  ['testing', ['merging', 'complete', 'in_progress']],
  ['merging', ['complete', 'in_progress']],
]);

export function* statusTransitions({ entries }: Evidence): Generator<Violation> {
  for (const { entry, to, stateOf } of replay(entries)) {
    const from = stateOf(entry.task).status;
    if (to === undefined || FROM_ANYWHERE.includes(to) || ONWARD.get(from)?.includes(to)) continue;
    yield { at: entry, what: `${entry.task} went from ${from} to ${to}` };
  }
}

export function* verdictAfterStart({ entries }: Evidence): Generator<Violation> {
  const started = new Set<string>();
  for (const entry of entries) {
    if (entry.type === 'task_started') started.add(entry.task);
    if (!['build_verdict', 'test_verdict', 'merge_result'].includes(entry.type) || started.has(entry.task)) continue;
    yield { at: entry, what: `${entry.task} had not started` };
  }
}

export function* attemptCaps({ entries, caps }: Evidence): Generator<Violation> {
  for (const { entry, stateOf } of replay(entries)) {
    for (const kind of KINDS) {
      const { verdicts, retries } = stateOf(entry.task)[kind];
      const isRetry = entry.type === 'task_retry' && entry.detail.attemptKind === kind;
      const failure = isRetry ? Math.max(retries + 1, Number(entry.detail.attempt) || 0) : 0;
      // The failure that uses up a cap may be logged as a retry. Only a further try breaks the cap.
      const triedAgain = entry.type === `${kind}_verdict` && Math.max(verdicts, retries) >= caps[kind];
      if (failure > caps[kind] || triedAgain) {
        yield { at: entry, what: `${entry.task} was tried again past its ${kind} cap of ${caps[kind]}` };
      }
    }
  }
}

export function* mergeIntegrity({ entries }: Evidence): Generator<Violation> {
  // A round lasts until the task is planned again or leaves complete. Its merge and completion may come in either order.
  const rounds = new Map<string, { merges: Entry[]; completion?: Entry }>();
  const ended = [];
  let inFinalTest = false;
  for (const { entry, to } of replay(entries)) {
    if (entry.type.startsWith('final_test_')) inFinalTest = entry.type === 'final_test_started';
    const round = rounds.get(entry.task) ?? { merges: [] };
    rounds.set(entry.task, round);
    if (entry.type === 'merge_result') {
      if (inFinalTest) yield { at: entry, what: `${entry.task} was merged during a final test` };
      if (['merged', 'skipped'].includes(String(entry.detail.outcome))) round.merges.push(entry);
    } else if (to === 'complete') {
      round.completion ??= entry;
    } else if (to === 'planned' || (to !== undefined && round.completion)) {
      ended.push(round);
      rounds.delete(entry.task);
    }
  }
  for (const { merges, completion } of [...ended, ...rounds.values()]) {
    if (!completion || merges.length === 1) continue;
    const what = `${completion.task} was ${merges.length === 0 ? 'never merged' : `merged ${merges.length} times`} for this completion`;
    yield { at: merges[1] ?? completion, what };
  }
}
