// A clock that stands still while this process does not run: under a closed laptop lid, or after Ctrl-Z.
// Neither of the system's clocks does. Both go on after Ctrl-Z, and only the date shows that the machine has slept.

const TICK_MS = 100;
/** A busy machine delays a tick too, but not by this much. */
const LONGEST_GAP_MS = 1000;
/** A shorter stall is the machine's usual noise, and not worth a mark in a table. */
export const LEAST_SLEEP_MS = 2000;

let last: { tick: number; date: number } | undefined;
let awake = 0;
let asleep = 0;

/** Milliseconds that this process has been running, from the first call. */
export function awakeMs(): number {
  advance();
  return awake;
}

/** Milliseconds that it has not. */
export function asleepMs(): number {
  advance();
  return asleep;
}

/** Calls `action` after `ms` of running time. The function returned calls it off. */
export function awakeTimeout(ms: number, action: () => void): () => void {
  const due = awakeMs() + ms;
  const check = (): void => {
    const left = due - awakeMs();
    if (left > 0) timer = setTimeout(check, left);
    else action();
  };
  let timer = setTimeout(check, ms);
  return () => clearTimeout(timer);
}

/** Times a run. `seconds` is running time, and `asleepSeconds` is there if the run was suspended besides. */
export function stopwatch(): () => { seconds: number; asleepSeconds?: number } {
  const [awakeBefore, asleepBefore] = [awakeMs(), asleepMs()];
  return () => {
    const slept = asleepMs() - asleepBefore;
    return {
      seconds: Math.round(awakeMs() - awakeBefore) / 1000,
      asleepSeconds: slept >= LEAST_SLEEP_MS ? Math.round(slept) / 1000 : undefined,
    };
  };
}

function advance(): void {
  const now = { tick: performance.now(), date: Date.now() };
  if (last) {
    const gap = Math.max(now.tick - last.tick, now.date - last.date);
    if (gap > LONGEST_GAP_MS) asleep += gap;
    else awake += now.tick - last.tick;
  } else setInterval(advance, TICK_MS).unref();
  last = now;
}
