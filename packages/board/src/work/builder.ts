import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Hire, Purse, runTurn, type Turn, type TurnResult } from '@benchpipe/agents';
import { formatCost, formatSeconds } from '@benchpipe/io';
import { type Board, type Failure, Stop } from '../run/board.ts';

export interface Crewing extends Hire {
  /** For the whole board, its earlier runs included. */
  limits: { timeoutMs: number; maxCostUsd: number };
  /** What this call may add to the cost, where a budget allows less than the limit does. */
  allowanceUsd?: number;
  /** Folders of other runs. */
  hidden: string[];
  signal: AbortSignal;
  onActivity?: (task: string, activity: string) => void;
}

export interface Job extends Pick<Turn, 'prompt' | 'cwd'> {
  task: string;
  /** Names its conversation and its transcript. */
  name: string;
  view: NonNullable<Turn['view']>;
}

/** How an agent that prints plain text tells of trouble with its provider, its login or its command line. */
const NOT_THE_MODEL =
  /\b(40[1-38]|429|5[0-2]\d|api|provider|quota|credits?|billing|rate.?limit\w*|overloaded|unavailable|auth\w*|unauthori[sz]ed|log(ged)? ?in|network|connect\w*|timed out|ECONN\w+|ENOTFOUND|usage:|(unknown|unrecognized|unexpected) (option|argument|model))(?!\w)/i;

const LAST_WORDS = 600;

/** Runs the builders' turns, and holds them together to the board's limits. */
export class Builders {
  readonly #board: Board;
  readonly #hire: Crewing;
  readonly #dir: string;
  readonly #overspent = new AbortController();
  readonly #ceilingUsd: number;
  readonly #purse: Purse;
  #working = 0;

  constructor(board: Board, hire: Crewing, dir: string) {
    this.#board = board;
    this.#hire = hire;
    this.#dir = dir;
    this.#ceilingUsd = Math.min(
      hire.limits.maxCostUsd,
      this.#spentUsd() + (hire.allowanceUsd ?? Number.POSITIVE_INFINITY),
    );
    this.#purse = new Purse(this.#leftUsd());
  }

  /** By what is in the log. */
  get limitReached(): Stop | undefined {
    if (this.#board.ledger.clock * 1000 >= this.#hire.limits.timeoutMs) return this.#limit('timeout');
    return this.#leftUsd() <= 0 && this.#spentUsd() > 0 ? this.#limit('cost-stop') : undefined;
  }

  /** One turn. Where its end says nothing about the model's work, it throws a Stop. */
  async work({ task, name, view, ...job }: Job): Promise<Failure> {
    const { limits, allowanceUsd: _allowance, hidden, signal, onActivity, ...agent } = this.#hire;
    const timeoutMs = limits.timeoutMs - this.#board.elapsed * 1000;
    const stop = timeoutMs <= 0 ? this.#limit('timeout') : this.limitReached;
    if (stop) throw stop;
    const account = this.#accountFor(task);

    const transcript = join(this.#dir, 'transcripts', `${name}.jsonl`);
    const earlierBytes = (await stat(transcript).catch(() => undefined))?.size ?? 0;
    this.#working++;
    const result = await runTurn({
      ...agent,
      ...job,
      stateDir: join(this.#dir, 'state', name),
      transcript,
      timeoutMs,
      maxCostUsd: this.#leftUsd(),
      purse: this.#purse,
      view: { ...view, hidden: [...hidden, this.#dir] },
      env: { BENCH_TASK: task },
      signal: AbortSignal.any([signal, this.#overspent.signal]),
      onProgress: (progress) => {
        const wasOver = this.#leftUsd() < 0;
        account(progress);
        onActivity?.(task, progress.activity);
        // A command reserves nothing, and a provider may bill more than pi has reserved.
        // A lone builder's last response may cross the limit and still count, as it does in build mode.
        if (this.#leftUsd() < 0 && (wasOver || this.#working > 1)) this.#overspent.abort();
      },
    });
    this.#working--;
    account(result);
    return this.#judge(task, result, async () => String((await readFile(transcript)).subarray(earlierBytes)));
  }

  async #judge(task: string, { status, error = '' }: TurnResult, output: () => Promise<string>): Promise<Failure> {
    if (status === 'ok' || status === 'truncated') return undefined;
    if (status === 'timeout' || status === 'cost-stop') throw this.#limit(status);
    if (status === 'aborted') throw this.#hire.signal.aborted ? new Stop('error', error) : this.#limit('cost-stop');
    const code = Number(/^the agent ended with exit code (\d+)/.exec(error)?.[1]);
    // From 126 up, the shell could not start it or a signal ended it.
    if (this.#hire.agent.kind === 'command' && code < 126) {
      const lastWords = (await output()).trim().slice(-LAST_WORDS);
      // One that says nothing has not shown that it reached the model at all.
      if (lastWords !== '' && !NOT_THE_MODEL.test(lastWords)) return error;
    }
    this.#board.log({ type: 'agent_error', level: 'error', message: `${task}: ${error}` });
    throw new Stop('error', `${task}: ${error}`);
  }

  /** Every response goes into the log as it is reported, so that a kill forgets no cost. */
  #accountFor(task: string): (used: Partial<TurnResult>) => void {
    const turn = randomUUID();
    let logged = JSON.stringify({ usage: {} });
    return ({ tokens, costUsd, listCostUsd, effort, priceSource }) => {
      const detail = { usage: { tokens, costUsd, listCostUsd }, effort, priceSource };
      if (JSON.stringify(detail) === logged) return;
      logged = JSON.stringify(detail);
      this.#board.log({
        type: 'agent_usage',
        message: `${task}: used so far in this turn`,
        detail: { turn, ...detail },
      });
    };
  }

  #spentUsd(): number {
    return this.#board.ledger.usage.costUsd ?? 0;
  }

  #leftUsd(): number {
    return this.#ceilingUsd - this.#spentUsd();
  }

  #limit(status: 'timeout' | 'cost-stop'): Stop {
    const { timeoutMs, maxCostUsd } = this.#hire.limits;
    const limit =
      status === 'timeout'
        ? `time limit of ${formatSeconds(timeoutMs / 1000)}`
        : `cost limit of ${formatCost(maxCostUsd)}`;
    return new Stop(status, `stopped at the ${limit}`);
  }
}
