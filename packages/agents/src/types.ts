import type { Route } from '@benchpipe/records';
import type { View } from '@benchpipe/sandbox';
import type { Agent } from './agent.ts';
import type { Usage } from './output/usage.ts';

/** One prompt, worked on until the agent stops or is stopped. Paths are absolute. */
export interface Turn {
  agent: Agent;
  /** The model's name for the agent. */
  model: string;
  effort?: string;
  prompt: string;
  /** The folder that the agent works in. */
  cwd: string;
  /** Holds the conversation: a later turn with the same folder continues it. Keep it outside `cwd`. */
  stateDir: string;
  /** The file that the agent's output is added to, with keys removed. */
  transcript: string;
  timeoutMs: number;
  /** Checked whenever the agent reports what a response has cost. */
  maxCostUsd?: number;
  /** Gives the list cost, and the cost too where the agent reports none. */
  price?: Route['price'];
  /** What to hide, such as other runs. `cwd` and `stateDir` stay writable; a git worktree needs its repository too. */
  view?: View;
  /** More variables, such as BENCH_TASK. */
  env?: Record<string, string>;
  /** Variables that hold keys, beyond those whose names say so. */
  keyVariables?: string[];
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

export interface TurnResult extends Usage {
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

export type Terminal = (command: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) => Promise<Started>;

export interface Started {
  /** The leader of a new process group. */
  pid: number;
  /** Resolves once that process has gone: to nothing after a clean exit, otherwise to how it ended. */
  exited: Promise<string | undefined>;
}
