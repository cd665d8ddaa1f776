import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

/** A lock is touched every second. One that a killed process left is taken over after this long. */
const STALE_MS = 8000;
const POLL_MS = 200;

/** Waits for the lock on `path`, and returns the function that frees it. `onWait` is called once, if it is taken. */
export async function lock(path: string, signal: AbortSignal, onWait: () => void): Promise<() => Promise<void>> {
  for (let polls = 0; ; polls++) {
    try {
      // A lost lock is no reason to drop an answer that is being paid for, which is what the default handler does.
      const options = { stale: STALE_MS, update: 1000, realpath: false, onCompromised: () => {} };
      const release = await lockfile.lock(path, options);
      return () => release().catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    if (polls === 0) onWait();
    await sleep(POLL_MS * (0.5 + Math.random()), undefined, { signal });
  }
}
