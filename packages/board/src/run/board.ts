import type { Setup } from '@benchpipe/agents';
import { asleepMs, LEAST_SLEEP_MS } from '@benchpipe/processes';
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

export interface BoardOptions {
  setup?: Setup;
  /** Removes keys from what a test has printed. */
  scrub?: (text: string) => string;
  onEvent?: (event: Event) => void;
}

/** A plan with its log, and the state that follows from that log. */
export class Board {
  readonly plan: Plan;
  readonly ledger = new Ledger();
  /** Once this is set, no builder starts. Work that is paid for is still tested and merged. */
  stop?: Stop;
  readonly options: BoardOptions;
  readonly #journal: Journal;
  #asleepMs = asleepMs();

  constructor(plan: Plan, logPath: string, options: BoardOptions = {}) {
    this.plan = plan;
    this.#journal = new Journal(logPath);
    this.options = options;
    for (const event of this.#journal.events) this.ledger.apply(event);
  }

  get startedAt(): number | undefined {
    return this.#journal.events[0]?.ts;
  }

  /** Seconds of work, with the time since the last event. */
  get elapsed(): number {
    const sinceEvent = Date.now() - (this.#journal.events.at(-1)?.ts ?? Date.now());
    return this.ledger.clock + Math.max(0, sinceEvent - (asleepMs() - this.#asleepMs)) / 1000;
  }

  log(...drafts: Draft[]): void {
    const slept = asleepMs() - this.#asleepMs;
    this.#asleepMs += slept;
    const { scrub = String } = this.options;
    const noted = drafts.map((draft, at): Draft => {
      const { failure } = draft.detail ?? {};
      const more = {
        ...(typeof failure === 'string' && { failure: scrub(failure) }),
        ...(at === 0 && slept >= LEAST_SLEEP_MS && { asleepSeconds: Math.round(slept) / 1000 }),
      };
      return Object.keys(more).length > 0 ? { ...draft, detail: { ...draft.detail, ...more } } : draft;
    });
    const events = this.#journal.append(noted);
    for (const event of events) this.ledger.apply(event);
    for (const event of events) this.options.onEvent?.(event);
  }

  /** Of several reasons to stop, one that is not the model's doing comes first. */
  halt(stop: Stop): void {
    if (!this.stop || (stop.status === 'error' && this.stop.status !== 'error')) this.stop = stop;
  }

  tasksIn(...statuses: Status[]): PlanTask[] {
    return this.plan.tasks.filter(({ id }) => statuses.includes(this.ledger.of(id).status));
  }
}
