import { formatCost, notice, noticeIncomplete, reasonOf } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import type { Source } from '../collection.ts';
import type { Context, Options, Outcome } from '../collector.ts';
import { collectorFor } from '../dispatch.ts';
import { isSettled } from '../store/reuse.ts';
import { Store } from '../store/store.ts';
import { noteOtherEndpoints } from './endpoints.ts';

interface Quote {
  runs: number;
  unpriced: number;
  usd: number;
}

/** Adds up the most that the runs not yet stored could cost. It reports in notices, which show from inside a pipe. */
export class DryRun implements Source {
  readonly #options: Options;
  readonly #store: Store;
  readonly #seen = new Set<string>();
  readonly #quotes = new Map<string, Quote>();
  readonly #refusals = new Set<string>();
  #stored = 0;

  constructor(options: Options) {
    this.#options = options;
    this.#store = new Store(options.dir);
  }

  async fieldsFor(record: BenchRecord, earlierPlan: Context['earlierPlan']): Promise<Outcome['fields'] | undefined> {
    const { limits } = this.#options;
    try {
      const job = await (await collectorFor(record.mode))(record, { options: this.#options, earlierPlan });
      const slot = this.#store.slotFor(record, job);
      if (this.#seen.has(slot.dir)) return undefined;
      this.#seen.add(slot.dir);
      const stored = slot.read();
      if (stored && isSettled(stored.attempt, limits)) {
        this.#stored++;
        return stored;
      }
      const usd = job.worstCaseUsd ? await job.worstCaseUsd(limits) : limits.maxCostUsd;
      noteOtherEndpoints(this.#store, record, job);
      const quote = { runs: 1, unpriced: usd === undefined ? 1 : 0, usd: usd ?? 0 };
      this.#quotes.set(record.model, add(quote, this.#quotes.get(record.model)));
    } catch (error) {
      const reason = reasonOf(error);
      if (!this.#refusals.has(reason)) noticeIncomplete(reason);
      this.#refusals.add(reason);
    }
    return undefined;
  }

  close(): void {
    for (const [model, quote] of this.#quotes) notice(`${model}: ${describe(quote)}`);
    const total = [...this.#quotes.values()].reduce(add, { runs: 0, unpriced: 0, usd: 0 });
    const { budgetUsd = total.usd } = this.#options;
    const bounded = budgetUsd < total.usd ? `; --budget stops it at $${budgetUsd}` : '';
    notice(`dry run: ${this.#stored} stored, ${describe(total)}${bounded}`);
  }
}

function add(a: Quote, b?: Quote): Quote {
  return b ? { runs: a.runs + b.runs, unpriced: a.unpriced + b.unpriced, usd: a.usd + b.usd } : a;
}

function describe({ runs, unpriced, usd }: Quote): string {
  if (runs > 0 && unpriced === runs) return `${runs} to run, worst case unknown (no price)`;
  return `${runs} to run, worst case ${usd > 0 ? formatCost(usd) : '$0'}${unpriced ? ` plus ${unpriced} with no price` : ''}`;
}
