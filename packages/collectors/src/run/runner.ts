import { setTimeout as sleep } from 'node:timers/promises';
import { formatSeconds, noticeOnce, reasonOf } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import type { Source } from '../collection.ts';
import type { Context, Job, Options, Outcome } from '../collector.ts';
import { collectorFor } from '../dispatch.ts';
import type { Display, Row } from '../progress/display.ts';
import { isSettled } from '../store/reuse.ts';
import { type Slot, Store } from '../store/store.ts';
import { Budget } from './budget.ts';
import { noteOtherEndpoints } from './endpoints.ts';
import { failure, tryOnce } from './try-once.ts';

type Fields = Outcome['fields'];

const FIRST_BACK_OFF_MS = 1000;
const LONGEST_BACK_OFF_MS = 60_000;

/** Takes each run from the store, or else pays for it, once. */
export class Runner implements Source {
  readonly #options: Options;
  readonly #display: Display;
  readonly #store: Store;
  readonly #budget: Budget;
  readonly #running = new Map<string, Promise<Fields>>();

  constructor(options: Options, display: Display) {
    this.#options = options;
    this.#display = display;
    this.#store = new Store(options.dir);
    this.#budget = new Budget(options.budgetUsd);
  }

  async fieldsFor(record: BenchRecord, earlierPlan: Context['earlierPlan']): Promise<Fields | undefined> {
    const row = this.#display.add(record);
    let slot: Slot | undefined;
    try {
      const job = await (await collectorFor(record.mode))(record, { options: this.#options, earlierPlan });
      slot = this.#store.slotFor(record, job);
      const { dir } = slot;
      const twin = this.#running.get(dir);
      if (twin) return await twin;
      const fields = this.#reuse(slot, row) ?? this.#claim(record, job, slot, row);
      this.#running.set(dir, Promise.resolve(fields));
      return await Promise.resolve(fields).finally(() => this.#running.delete(dir));
    } catch (error) {
      if (this.#options.stopping.aborted) return undefined;
      noticeOnce(reasonOf(error));
      // What earlier tries cost stays on the record.
      const earlier = slot?.latest()?.attempt;
      const attempt = { ...(earlier?.status === 'error' && earlier), ...failure(error) };
      row.finish(attempt, 'refused');
      return { attempt };
    } finally {
      row.remove();
    }
  }

  close(): void {
    this.#store.close();
    this.#display.close(this.#budget.spentUsd);
  }

  #reuse(slot: Slot, row: Row): Fields | undefined {
    const stored = slot.read();
    if (!stored || !isSettled(stored.attempt, this.#options.limits)) return undefined;
    row.finish(stored.attempt, 'stored');
    return stored;
  }

  async #claim(record: BenchRecord, job: Job, slot: Slot, row: Row): Promise<Fields> {
    const { limits, stopping } = this.#options;
    const worstUsd = job.worstCaseUsd ? await job.worstCaseUsd(limits) : limits.maxCostUsd;
    noteOtherEndpoints(this.#store, record, job);
    const unlock = await slot.lock(stopping, (owner) => row.announce(`waiting for ${owner}, which has this run`));
    try {
      // Whoever held the lock may have finished the run.
      return this.#reuse(slot, row) ?? (await this.#pay(record, job, slot, row, worstUsd));
    } finally {
      unlock();
    }
  }

  /** Every try is stored as it ends, so that a kill during the back-off does not forget its cost. */
  async #pay(record: BenchRecord, job: Job, slot: Slot, row: Row, worstUsd: number | undefined): Promise<Fields> {
    const { limits, retries, interrupted, stopping } = this.#options;
    // Where no price is known, what other models have cost is the only guide to what this one will.
    const kind = worstUsd === undefined ? record.mode : `${record.mode} ${record.model}`;
    let leftUsd = limits.maxCostUsd;
    for (let retry = 0; ; retry++) {
      row.update({ state: 'waiting for the budget' });
      const share = await this.#budget.take(kind, Math.min(worstUsd ?? leftUsd, leftUsd));
      const allowed = { ...limits, maxCostUsd: Math.min(leftUsd, share.limitUsd) };
      let spentUsd = 0;
      let outcome: Outcome | undefined;
      try {
        stopping.throwIfAborted();
        this.#store.ensureRoom();
        row.start();
        const previous = slot.latest()?.attempt;
        const run = { limits: allowed, dir: slot.dir, signal: interrupted, progress: row.update, previous };
        outcome = await tryOnce(job, run, limits, share.limitUsd < leftUsd ? '--budget' : '--max-cost');
        spentUsd = outcome.spentUsd ?? outcome.fields.attempt.costUsd ?? 0;
      } finally {
        share.settle(spentUsd, outcome?.mayReachUsd);
      }
      await slot.write(outcome.fields);
      const { attempt } = outcome.fields;
      leftUsd -= spentUsd;

      const waitMs = Math.max(outcome.retryAfterMs ?? Number.POSITIVE_INFINITY, backOffMs(retry));
      const canWait = waitMs <= Math.max(limits.timeoutMs, LONGEST_BACK_OFF_MS);
      if (retry === retries || !canWait || (spentUsd > 0 && leftUsd <= 0) || stopping.aborted) {
        row.finish(attempt, 'asked');
        return outcome.fields;
      }
      row.announce(`trying again in ${formatSeconds(waitMs / 1000)}: ${attempt.error}`);
      await sleep(waitMs, undefined, { signal: stopping });
    }
  }
}

/** The jitter keeps runs that failed together from coming back together. */
function backOffMs(retry: number): number {
  return Math.min(FIRST_BACK_OFF_MS * 2 ** retry, LONGEST_BACK_OFF_MS) * (1 - Math.random() / 4);
}
