// The only place that signals another process.
import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf, listProcesses, type Process } from './table.ts';

const PATIENCE_MS = 10_000;
const ROUND_MS = 5;

/** Kills the processes that `isOurs` picks, with their descendants, and waits until they have gone. */
export async function endProcesses(isOurs: (one: Process) => boolean, withElders = false): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (killProcesses(isOurs, withElders) > 0 && performance.now() < deadline) await sleep(ROUND_MS);
}

/** One round of that, without the wait. Returns how many processes it killed. */
export function killProcesses(isOurs: (one: Process) => boolean, withElders = false): number {
  // SIGKILL at once: a grace period would be time to go on working past the limit.
  return familyOf(listProcesses(withElders), isOurs).filter(({ pid }) => {
    try {
      return process.kill(pid, 'SIGKILL');
    } catch {
      return false;
    }
  }).length;
}
