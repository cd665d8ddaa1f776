import { readFile } from 'node:fs/promises';

/** The memory in use by the largest of some processes. Only Linux has /proc; elsewhere this is 0. */
export async function residentMegabytes(processIds: number[]): Promise<number> {
  const statuses = await Promise.all(processIds.map((id) => readFile(`/proc/${id}/status`, 'utf8').catch(() => '')));
  return Math.max(0, ...statuses.map((status) => Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024));
}
