import { SetupError } from '../collector.ts';

/** Money set aside for one try. */
export interface Share {
  /** The most that the try may spend. Infinity when its worst case is covered. */
  limitUsd: number;
  settle: (spentUsd: number, mayReachUsd?: number) => void;
}

/** Sums of prices are not exact in binary. */
const CRUMB = 1e-9;

/** Holds each try's worst case while it runs, so that runs at once cannot together pass the budget. */
export class Budget {
  spentUsd = 0;
  #leftUsd: number;
  readonly #totalUsd: number;
  readonly #held = new Map<Promise<void>, number>();
  readonly #dearest = new Map<string, number>();

  constructor(totalUsd = Number.POSITIVE_INFINITY) {
    this.#totalUsd = totalUsd;
    this.#leftUsd = totalUsd;
  }

  /**
   * Waits until the worst case fits. With nothing else running, the try gets what is left, unless that is less than
   * an answer of its `kind` has already cost: it would be cut short, and the money wasted.
   */
  async take(kind: string, worstUsd: number): Promise<Share> {
    const fits = (): boolean => worstUsd === 0 || worstUsd <= this.#freeUsd() + CRUMB;
    while (!fits() && this.#held.size > 0) await Promise.race(this.#held.keys());
    const limitUsd = fits() ? Number.POSITIVE_INFINITY : this.#freeUsd();
    if (limitUsd < CRUMB || limitUsd + CRUMB < (this.#dearest.get(kind) ?? 0)) {
      throw new SetupError(`too little is left of the --budget of $${this.#totalUsd}; run the command again to go on`);
    }

    let wake = (): void => {};
    const settled = new Promise<void>((resolve) => {
      wake = resolve;
    });
    this.#held.set(settled, Math.min(worstUsd, limitUsd));
    const settle = (spentUsd: number, mayReachUsd = 0): void => {
      this.spentUsd += spentUsd;
      this.#leftUsd -= Math.max(spentUsd, mayReachUsd);
      this.#dearest.set(kind, Math.max(spentUsd, this.#dearest.get(kind) ?? 0));
      this.#held.delete(settled);
      wake();
    };
    return { limitUsd, settle };
  }

  #freeUsd(): number {
    return [...this.#held.values()].reduce((free, held) => free - held, this.#leftUsd);
  }
}
