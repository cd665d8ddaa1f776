// What a mode supplies. The store, locks, budget, retries and progress around it are the same for every mode.
import type { AgentFlags } from '@benchpipe/agents';
import type { Price } from '@benchpipe/prices';
import type { Attempt, BenchRecord } from '@benchpipe/records';

/** Looks at a record and says how it would be collected. It spends nothing and writes nothing. */
export type Collector = (record: BenchRecord, context: Context) => Promise<Job>;

export interface Context {
  options: Options;
  /** The finished plan-mode record of the same suite, model, effort, tag and trial, if it came earlier in the input. */
  earlierPlan: () => Promise<BenchRecord | undefined>;
}

/** One call's flags, and what ends it early. */
export interface Options extends AgentFlags {
  dir: string;
  jobs: number;
  retries: number;
  limits: Limits;
  budgetUsd?: number;
  /** The user typed --max-cost or --budget. */
  limitGiven: boolean;
  price?: Price;
  dryRun: boolean;
  baseUrl?: string;
  apiKeyEnv?: string;
  checkModels: boolean;
  from?: string;
  plan?: string;
  injectFault: boolean;
  /** Aborts on Ctrl-C, and ends the runs in progress. */
  interrupted: AbortSignal;
  /** Aborts when nothing new may start. */
  stopping: AbortSignal;
}

export interface Limits {
  timeoutMs: number;
  maxCostUsd: number;
}

export interface Job {
  /** What must be the same for a stored run to be reused, beside the record itself: endpoint, agent, the plan's hash. */
  match: Record<string, string | boolean | undefined>;
  /** Removes keys from `match.agent`, before it is stored or printed. */
  scrub?: (text: string) => string;
  /** Whether the run in `dir` was stored before `match.setup` was noted, and so serves for any. */
  predatesSetup?: (dir: string, stored?: Attempt) => boolean;
  /**
   * The most that the run can cost, or undefined when no price is known. Without this method it is the cost limit.
   * Called only when nothing stored will do, so this is the place to throw a SetupError.
   */
  worstCaseUsd?: (limits: Limits) => Promise<number | undefined>;
  /** Does the work. Whatever it throws becomes an `error` attempt. */
  run: (run: Run) => Promise<Outcome>;
}

export interface Run {
  /** The job enforces these, and answers `timeout` or `cost-stop`. The cost limit may be what is left of the budget. */
  limits: Limits;
  /** An absolute path that exists and is this run's alone. It keeps what a killed, failed or stopped try left in it. */
  dir: string;
  /** Aborts on Ctrl-C or SIGTERM. The job then ends promptly with an `error` attempt that holds the cost so far. */
  signal: AbortSignal;
  /** Cheap, so it can be called on every change. Figures are totals so far. */
  progress: (update: Progress) => void;
  /** The stored attempt that this one replaces. */
  previous?: Attempt;
}

export interface Progress {
  state?: string;
  tokens?: number;
  costUsd?: number;
}

export interface Outcome {
  /** What the record gains. `startedAt` and `seconds` are filled in where the attempt has none. */
  fields: { attempt: Attempt } & Pick<BenchRecord, 'board' | 'checks' | 'verifiers' | 'prompt'>;
  /** What this try took from the budget, where that is not `attempt.costUsd`, as in a resumed run. */
  spentUsd?: number;
  /** What the bill may still rise to. The budget counts this instead. */
  mayReachUsd?: number;
  /** The error may pass: try again after a back-off, and no sooner than this. */
  retryAfterMs?: number;
}

/** A fault that many records share, such as a missing key or program. Each gets an `error`, and it is said once. */
export class SetupError extends Error {}
