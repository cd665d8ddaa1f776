// A display may show a gain only a second later, by a timer or by easing towards it. The press that earned it then
// seems to have done nothing, and is known only by what tends to follow it.
import { allSeries, type Series, SLOWEST_DISPLAY_MS, type Turn } from '@benchpipe/page/log/series';
import { now } from '@benchpipe/page/world/clock';
import type { Press } from './press.ts';

/** How often a gain must have followed a gesture, and after how few of the others it may have come as well. */
const OWN = { least: 2, share: 0.5 };
const OTHERS = { least: 8, share: 0.25 };

export class SlowGains {
  readonly #waiting: Press[] = [];
  readonly #tries = new Map<string, number>();
  /** For each number, how often it rose after each gesture. */
  readonly #followed = new Map<Series, Map<string, number>>();
  /** Once a gesture is made over and over, gains follow its neighbours too, so it is held against them only once. */
  readonly #earners = new Set<string>();

  /** To be told of every gesture. */
  note(press: Press): void {
    while (now() - (this.#waiting[0]?.atMs ?? now()) > SLOWEST_DISPLAY_MS) this.#judge(this.#waiting.shift() as Press);
    this.#waiting.push(press);
  }

  /** Whether a gesture that showed no effect has likely earned all the same. */
  hasEarned(press: Press): boolean {
    const name = nameOf(press);
    const tries = this.#tries.get(name) ?? 0;
    for (const followed of this.#followed.values()) {
      const gains = followed.get(name) ?? 0;
      if (gains < OWN.least || gains < tries * OWN.share) continue;
      const others = sumOf(this.#tries) - tries;
      if (others >= OTHERS.least && sumOf(followed) - gains <= others * OTHERS.share) this.#earners.add(name);
      if (this.#earners.has(name)) return true;
    }
    return false;
  }

  #judge(press: Press): void {
    const name = nameOf(press);
    this.#tries.set(name, (this.#tries.get(name) ?? 0) + 1);
    for (const series of allSeries.filter((one) => roseAfter(one, press))) {
      const followed = this.#followed.get(series) ?? new Map<string, number>();
      this.#followed.set(series, followed.set(name, (followed.get(name) ?? 0) + 1));
    }
  }
}

function nameOf({ step, control }: Turn): string {
  return `${step.action} ${control?.key}`;
}

/** Not where some other gesture has just changed the number on the spot. */
function roseAfter({ reading, message, moves }: Series, press: Press): boolean {
  if (!reading.amount || reading.within || message || (moves.at(-1)?.atMs ?? 0) <= press.atMs) return false;
  const near = moves
    .slice(moves.findLastIndex(({ atMs }) => atMs < press.atMs - SLOWEST_DISPLAY_MS) + 1)
    .filter(({ atMs }) => atMs <= press.atMs + SLOWEST_DISPLAY_MS);
  return (
    near.some(({ from, to, atMs }) => to > from && atMs > press.atMs) &&
    !near.some(({ prompt, turn }) => prompt && turn && nameOf(turn) !== nameOf(press))
  );
}

function sumOf(counts: Map<string, number>): number {
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}
