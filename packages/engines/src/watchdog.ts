import { awakeMs, type TreeUsage } from '@benchpipe/processes';
import { LIMITS } from './limits.ts';

/** Why a visit ended early. Only `slow` is not the page's fault. `how` completes "the page ...". */
export interface Stop {
  why: 'hung' | 'crashed' | 'slow';
  how: string;
}

const LOOK_MS = 200;
/** Under a short --timeout, a page is called hung only if it was silent for this long and for half of its time. */
const SHORTEST_SILENCE_MS = 1000;
const CRASH_NOTICE_MS = 500;

/**
 * Tells a page that has stopped responding from one that is only slow. The player feeds it while game time moves.
 * Silence is counted in the processor time that the page has had, so a busy or sleeping machine is never a hung page.
 */
export class Watchdog {
  readonly #timeoutMs: number;
  readonly #limits: typeof LIMITS;
  /** Since the last sign of life. Absent before the first, and until the look after each. */
  #silence?: { busyMs: number; since: number };
  #isFed = false;
  #lookedAt = 0;
  stop: (stop: Stop) => void = () => {};
  readonly #stopped = new Promise<{ stop: Stop }>((resolve) => {
    this.stop = (stop) => resolve({ stop });
  });

  constructor(timeoutMs: number, limits?: Partial<typeof LIMITS>) {
    this.#timeoutMs = timeoutMs;
    this.#limits = { ...LIMITS, ...limits };
  }

  feed(): void {
    this.#isFed = true;
    this.#silence = undefined;
  }

  /** `deadline` is on `awakeMs()`. */
  async guard<T>(work: Promise<T>, deadline: number, usage: () => TreeUsage): Promise<{ result: T } | { stop: Stop }> {
    const timer = setInterval(() => this.#look(usage(), deadline), LOOK_MS);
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

  #look({ megabytes, busyMs }: TreeUsage, deadline: number): void {
    const now = awakeMs();
    // A process with several threads can use more time than has passed.
    if (this.#silence) this.#silence.busyMs += Math.min(busyMs, now - this.#lookedAt);
    else if (this.#isFed) this.#silence = { busyMs: 0, since: now };
    this.#lookedAt = now;

    const { memoryMb, silenceMs } = this.#limits;
    const isLate = now >= deadline;
    const allowedMs = isLate ? Math.min(silenceMs, Math.max(SHORTEST_SILENCE_MS, this.#timeoutMs / 2)) : silenceMs;
    const { busyMs: silentMs = 0, since = now } = this.#silence ?? {};
    // A loop on a busy machine has not had its time yet. It gets it, so that the verdict is that of a quiet one.
    const mayBeHung = busyMs > 0 && deadline - since >= allowedMs && now < deadline + LIMITS.silenceMs;
    if (megabytes > memoryMb) this.stop({ why: 'crashed', how: 'ran out of memory' });
    else if (silentMs >= allowedMs) this.stop({ why: 'hung', how: 'stopped responding' });
    else if (isLate && !mayBeHung)
      this.stop({ why: 'slow', how: `was still being played when --timeout came, after ${this.#timeoutMs / 1000} s` });
  }
}
