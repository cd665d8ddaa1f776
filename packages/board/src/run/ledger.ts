import { addUsage, type Setup, type Usage } from '@benchpipe/agents';
import type { Attempt, BoardResult } from '@benchpipe/records';
import type { AttemptKind } from '../graph/graph.ts';
import type { Event } from './journal.ts';

export type Status = 'planned' | 'in_progress' | 'testing' | 'merging' | 'complete' | 'quarantined';
export type Outcome = NonNullable<BoardResult['outcome']>;
type Stretch = NonNullable<BoardResult['timeline']>[number];

/** What the builder who mends a failed final test is called, in the timeline and in BENCH_TASK. */
export const FINAL = 'final';

export interface Standing {
  status: Status;
  failures: Record<AttemptKind, number>;
  /** The text of the last failure, until a build has answered it. */
  feedback?: string;
  /** Whether its latest test passed. */
  sound: boolean;
  /** When its present phase began. */
  since: number;
}

/** The state of a board, as the sum of its events. Running and resuming go through the same `apply`. */
export class Ledger {
  /** Seconds of work. Time between a stop and its resume is left out, as are sleep and the wait for a provider that failed. */
  clock = 0;
  asleepSeconds = 0;
  /** How the builders ran, where the log says. */
  setup?: Setup;
  effort?: string;
  priceSource?: Attempt['priceSource'];
  retries = 0;
  outcome?: Outcome;
  fault?: string;
  readonly final: Standing & { verdict?: 'pass' | 'fail' } = fresh();
  readonly timeline: Stretch[] = [];
  readonly #tasks = new Map<string, Standing>();
  readonly #turns = new Map<string, Usage>();
  #lastTs?: number;

  of(taskId: string): Standing {
    const standing = this.#tasks.get(taskId) ?? fresh();
    this.#tasks.set(taskId, standing);
    return standing;
  }

  get usage(): Usage {
    return [...this.#turns.values()].reduce(addUsage, {});
  }

  apply({ type, ts, taskId, detail = {} }: Event): void {
    const idle = type === 'board_resumed' || type === 'agent_error';
    const asleep = idle || this.#lastTs === undefined ? 0 : Number(detail.asleepSeconds ?? 0);
    if (!idle)
      this.clock = Math.round(this.clock * 1000 + Math.max(0, ts - (this.#lastTs ?? ts) - asleep * 1000)) / 1000;
    this.asleepSeconds += asleep;
    this.#lastTs = ts;
    const standing = taskId === undefined ? this.final : this.of(taskId);
    const passed = detail.verdict === 'pass';
    const close = (phase: Stretch['phase'], passed: boolean): void => {
      const planted = detail.planted === true ? { planted: true } : {};
      this.timeline.push({
        taskId: taskId ?? FINAL,
        phase,
        start: standing.since,
        end: this.clock,
        passed,
        ...planted,
      });
      standing.since = this.clock;
      standing.feedback = passed ? undefined : String(detail.failure);
    };
    switch (type) {
      case 'board_init':
        this.setup = detail.setup as Setup | undefined;
        break;
      case 'task_status':
        Object.assign(standing, { status: detail.to, since: this.clock });
        break;
      case 'task_quarantined':
        standing.status = 'quarantined';
        break;
      case 'build_verdict':
        close('build', passed);
        break;
      case 'test_verdict':
        close('test', passed);
        standing.sound = passed;
        if (detail.planted) this.fault = taskId;
        break;
      case 'merge_result':
        close('merge', detail.outcome !== 'conflict');
        break;
      case 'task_retry':
        standing.failures[detail.attemptKind as AttemptKind]++;
        if (!detail.planted && !detail.last) this.retries++;
        break;
      case 'final_test_started':
        Object.assign(standing, { status: 'testing', since: this.clock });
        break;
      case 'final_test_verdict':
        close('test', passed);
        Object.assign(standing, {
          status: passed ? 'complete' : 'in_progress',
          sound: passed,
          verdict: detail.verdict,
        });
        if (!passed) standing.failures.test++;
        break;
      case 'final_mend':
        close('build', passed);
        standing.status = 'planned';
        this.retries++;
        break;
      case 'agent_usage':
        this.#turns.set(String(detail.turn), detail.usage as Usage);
        this.effort = (detail.effort as string | undefined) ?? this.effort;
        this.priceSource = (detail.priceSource as Attempt['priceSource']) ?? this.priceSource;
        break;
      case 'board_terminal':
      case 'board_resumed':
        this.outcome = detail.terminalOutcome as Outcome | undefined;
    }
  }
}

function fresh(): Standing {
  return { status: 'planned', failures: { build: 0, test: 0 }, sound: false, since: 0 };
}
