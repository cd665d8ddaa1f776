import type { Plan, PlanTask } from '../plan/plan.ts';
import { type Draft, type Event, Journal } from './journal.ts';
import { Ledger, type Status } from './ledger.ts';

/** The board cannot go on for now. No try is used up, and the same run again picks up from here. */
export class Stop extends Error {
  readonly status: 'error' | 'timeout' | 'cost-stop';

  constructor(status: Stop['status'], message: string) {
    super(message);
    this.status = status;
  }
}

/** The text of a failure, for the builder; nothing when all is well. */
export type Failure = string | undefined;

/** Does the work that the board orders. After a kill any of these is called again, so each must bear repeating. */
export interface Crew {
  build: (task: PlanTask, feedback?: string) => Promise<Failure>;
  test: (task: PlanTask) => Promise<Failure>;
  /** Breaks the task's finished work so that its test fails, or leaves it whole where the test notices nothing. */
  plantFault: (task: PlanTask) => Promise<Failure>;
  merge: (task: PlanTask) => Promise<'merged' | 'skipped' | 'conflict'>;
  finalTest: (complete: PlanTask[]) => Promise<Failure>;
  /** Has the merged work changed, after the final test has failed for the `nth` time. */
  mend: (feedback: string, nth: number) => Promise<Failure>;
}

/** A plan with its log, and the state that follows from that log. */
export class Board {
  readonly plan: Plan;
  readonly ledger = new Ledger();
  /** Once this is set, no builder starts. Work that is paid for is still tested and merged. */
  stop?: Stop;
  readonly #journal: Journal;
  readonly #onEvent?: (event: Event) => void;

  constructor(plan: Plan, logPath: string, onEvent?: (event: Event) => void) {
    this.plan = plan;
    this.#journal = new Journal(logPath);
    this.#onEvent = onEvent;
    for (const event of this.#journal.events) this.ledger.apply(event);
  }

  get startedAt(): number | undefined {
    return this.#journal.events[0]?.ts;
  }

  log(...drafts: Draft[]): void {
    const events = this.#journal.append(drafts);
    for (const event of events) this.ledger.apply(event);
    for (const event of events) this.#onEvent?.(event);
  }

  /** Of several reasons to stop, one that is not the model's doing comes first. */
  halt(stop: Stop): void {
    if (!this.stop || (stop.status === 'error' && this.stop.status !== 'error')) this.stop = stop;
  }

  tasksIn(...statuses: Status[]): PlanTask[] {
    return this.plan.tasks.filter(({ id }) => statuses.includes(this.ledger.of(id).status));
  }
}
