import { residentMegabytes } from './memory.ts';

/** Why a visit ended early. Only `slow` is not the page's fault. `how` completes "the page ...". */
export interface Stop {
  why: 'hung' | 'crashed' | 'slow';
  how: string;
}

export const HEAP_LIMIT_MB = 1024;
const MEMORY_LIMIT_MB = 1536;

const TICK_MS = 100;
const LONGEST_SILENCE_MS = 10_000;
/** Under a short --timeout, a page is called hung only if it was silent for this long and for half of its time. */
const SHORTEST_SILENCE_MS = 1000;
const MEMORY_EVERY_TICKS = 3;
const CRASH_NOTICE_MS = 500;

/** Tells a page that has stopped responding from one that is only slow. The player feeds it while game time moves. */
export class Watchdog {
  readonly #timeoutMs: number;
  /** Counted in ticks, not read off the clock, so that a suspended machine does not look like a hung page. */
  #silentMs: number | undefined;
  stop: (stop: Stop) => void = () => {};
  readonly #stopped = new Promise<{ stop: Stop }>((resolve) => {
    this.stop = (stop) => resolve({ stop });
  });

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  feed(): void {
    this.#silentMs = 0;
  }

  /** `deadline` is on `performance.now()`. */
  async guard<T>(
    work: Promise<T>,
    deadline: number,
    processIds: () => Promise<number[]>,
  ): Promise<{ result: T } | { stop: Stop }> {
    let ticks = 0;
    const timer = setInterval(() => {
      this.#tick(performance.now() >= deadline);
      if (++ticks % MEMORY_EVERY_TICKS === 0) this.#checkMemory(processIds).catch(() => {});
    }, TICK_MS);
    // A call into a page that has crashed fails a moment before the engine says why.
    const explained = async (error: unknown): Promise<never> => {
      await new Promise((resolve) => setTimeout(resolve, CRASH_NOTICE_MS));
      throw error;
    };
    try {
      return await Promise.race([work.then((result) => ({ result }), explained), this.#stopped]);
    } finally {
      clearInterval(timer);
    }
  }

  #tick(late: boolean): void {
    if (this.#silentMs !== undefined) this.#silentMs += TICK_MS;
    const silent = this.#silentMs ?? 0;
    if (silent >= (late ? Math.max(SHORTEST_SILENCE_MS, this.#timeoutMs / 2) : LONGEST_SILENCE_MS))
      this.stop({ why: 'hung', how: 'stopped responding' });
    else if (late)
      this.stop({ why: 'slow', how: `was still being played when --timeout came, after ${this.#timeoutMs / 1000} s` });
  }

  /** Heap limits leave out buffers. */
  async #checkMemory(processIds: () => Promise<number[]>): Promise<void> {
    if ((await residentMegabytes(await processIds())) > MEMORY_LIMIT_MB)
      this.stop({ why: 'crashed', how: 'ran out of memory' });
  }
}
