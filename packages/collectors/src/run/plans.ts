import { type BenchRecord, isRepair } from '@benchpipe/records';

type Finished = Promise<BenchRecord | undefined>;

/** Lets a board wait for its model's plan. Only earlier records count, and those have a job already, so none deadlocks. */
export class Plans {
  readonly #seen = new Map<string, Finished>();

  note(record: BenchRecord, finished: Finished): Finished {
    if (record.mode === 'plan' && !isRepair(record)) this.#seen.set(keyOf(record), finished);
    return finished;
  }

  before(record: BenchRecord): () => Finished {
    const plan = this.#seen.get(keyOf(record));
    return async () => plan;
  }
}

function keyOf({ suite, task, model, effort, tag, trial }: BenchRecord): string {
  return JSON.stringify([suite, task, model, effort, tag, trial]);
}
