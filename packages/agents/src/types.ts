import type { Price } from '@benchpipe/prices';
import type { View } from '@benchpipe/processes';
import type { Attempt } from '@benchpipe/records';
import type { Agent } from './agent.ts';
import type { Usage } from './output/usage.ts';
import type { Purse } from './purse.ts';

/** Who is to work, and on what terms. */
export interface Hire {
  agent: Agent;
  /** The model's name for the agent. */
  model: string;
  effort?: string;
  /** One that the user gave. It gives the list cost, and the cost too unless a command reports its own. */
  price?: Price;
  /** The user typed a limit on money, which nothing may run without a price to hold it by. */
  limitGiven?: boolean;
  /** Variables that hold the provider's key, beyond those that pi names. The agent gets them. */
  keyVariables?: string[];
}

/** One prompt, worked on until the agent stops or is stopped. Paths are absolute. */
export interface Turn extends Hire {
  prompt: string;
  /** The folder that the agent works in. */
  cwd: string;
  /** Holds the conversation: a later turn with the same folder continues it. Keep it outside `cwd`. */
  stateDir: string;
  /** The file that the agent's output is added to, with keys removed. */
  transcript: string;
  timeoutMs: number;
  /** pi reserves each request's cost from it. It is also checked whenever an agent reports what a response has cost. */
  maxCostUsd?: number;
  /** Where other turns share `maxCostUsd`, what they all reserve from. */
  purse?: Purse;
  /** What it needs beside `cwd` and `stateDir`, such as inputs, and what no `--share` may show, such as other runs. */
  view?: View;
  /** More variables, such as BENCH_TASK. */
  env?: Record<string, string>;
  /** Lowers the agent's priority, as `nice -n` does. */
  nice?: number;
  /** Runs pi with its own interface there. Other agents never use it. */
  terminal?: Terminal;
  signal?: AbortSignal;
  /** Called at the start, and whenever the agent reports something. */
  onProgress?: (progress: Progress) => void;
}

/** The totals of the turn so far. */
export interface Progress extends Usage {
  startedAt: string;
  /** What the agent last did, such as the name of a tool. */
  activity: string;
}

export interface TurnResult extends Usage, Pick<Attempt, 'effort' | 'priceSource' | 'asleepSeconds'> {
  /** As in an attempt. `aborted` means that the signal stopped it. */
  status: 'ok' | 'truncated' | 'cost-stop' | 'timeout' | 'error' | 'aborted';
  /** Why the status is not ok. */
  error?: string;
  /** The agent's last words, where it reports them. */
  reply?: string;
  startedAt: string;
  seconds: number;
  /** When a limit was reached or the turn ended, in milliseconds since 1970. Later work does not count. */
  cutoff: number;
}

/** Runs a command in a terminal. `exited` resolves to how it ended, once it has gone. */
export type Terminal = (
  command: string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
) => Promise<{ exited: Promise<string | undefined> }>;
