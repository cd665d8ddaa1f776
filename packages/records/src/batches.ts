import type { BenchRecord } from './generated/record.ts';

/** Counts the records that `bench-prompt` printed and that never arrived, as when a tool has died in mid-pipe. */
export class Batches {
  readonly #seen = new Map<string, { size: number; numbers: Set<number> }>();

  add({ batch }: BenchRecord): void {
    if (!batch) return;
    const seen = this.#seen.get(batch.id) ?? { size: batch.size, numbers: new Set() };
    seen.numbers.add(batch.number);
    this.#seen.set(batch.id, seen);
  }

  /** Of the batches with these ids, or of all. */
  missing(ids: Iterable<string | undefined> = this.#seen.keys()): number {
    const batches = [...new Set(ids)].flatMap((id) => this.#seen.get(id ?? '') ?? []);
    return batches.reduce((sum, { size, numbers }) => sum + Math.max(0, size - numbers.size), 0);
  }
}
