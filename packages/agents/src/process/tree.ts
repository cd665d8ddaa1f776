import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses } from './table.ts';

const PATIENCE_MS = 10_000;

/** Kills every process that has the mark or is in `group`, with their descendants, and waits until they have gone. */
export async function endTree(mark: number, group?: number): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (killTree(mark, group) > 0 && performance.now() < deadline) await sleep(10);
}

/** One round of that, without the wait. Returns how many processes it killed. */
export function killTree(mark: number, group?: number): number {
  const all = listProcesses(mark);
  const tree = new Set(all.filter((one) => one.marked || one.group === group).map(({ pid }) => pid));
  for (const pid of tree) for (const one of all) if (one.parent === pid) tree.add(one.pid);
  // SIGKILL at once: a grace period would be time to go on working past the limit.
  return [...tree].filter((pid) => {
    try {
      return process.kill(pid, 'SIGKILL');
    } catch {
      return false;
    }
  }).length;
}
