// The checker's own reading of a log. Nothing under run/ may be imported here: a mistake made once must not be made twice.
import type { AttemptKind, Caps, Graph } from '../graph/graph.ts';
import type { Entry } from './read-log.ts';

export interface Evidence {
  entries: Entry[];
  caps: Caps;
  graph?: Graph;
}

export interface Violation {
  /** Absent when the fault is that an event is missing. */
  at?: Entry;
  what: string;
}

/** Failures of one kind. A log may show them as verdicts, as retries, or as both. */
export interface Failures {
  verdicts: number;
  retries: number;
  /** A verdict has passed since the last retry, so no unlogged failure of this kind can be the latest. */
  passed: boolean;
}

export interface TaskState extends Record<AttemptKind, Failures> {
  status: string;
}

export interface Step {
  entry: Entry;
  /** The status that the event sets. */
  to?: string;
  /** Any task's state just before the event. */
  stateOf: (task: string) => TaskState;
}

export const KINDS: AttemptKind[] = ['build', 'test'];

export function isTerminal(status: string): boolean {
  return ['complete', 'failed', 'blocked', 'quarantined'].includes(status);
}

export function* replay(entries: Entry[]): Generator<Step> {
  const states = new Map<string, TaskState>();
  const stateOf = (task: string): TaskState => states.get(task) ?? fresh();
  for (const entry of entries) {
    const to = statusSetBy(entry);
    yield { entry, to, stateOf };
    const before = stateOf(entry.task);
    // A task that has ended and is planned again starts its tries anew.
    const state = to === 'planned' && isTerminal(before.status) ? fresh() : { ...before, status: to ?? before.status };
    for (const kind of KINDS) state[kind] = counted(state[kind], entry, kind);
    states.set(entry.task, state);
  }
}

function statusSetBy({ type, detail }: Entry): string | undefined {
  if (type === 'task_quarantined') return 'quarantined';
  return type === 'task_status' ? String(detail.to) : undefined;
}

function counted(failures: Failures, { type, detail }: Entry, kind: AttemptKind): Failures {
  if (type === `${kind}_verdict`) {
    const passed = detail.verdict === 'pass';
    return { ...failures, verdicts: failures.verdicts + (passed ? 0 : 1), passed };
  }
  if (type !== 'task_retry' || detail.attemptKind !== kind) return failures;
  return { ...failures, retries: Math.max(failures.retries + 1, Number(detail.attempt) || 0), passed: false };
}

function fresh(): TaskState {
  const none = { verdicts: 0, retries: 0, passed: false };
  return { status: 'planned', build: none, test: none };
}
