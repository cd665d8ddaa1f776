// Runs the real bench-verify-html, and watches it from outside.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import type { BenchRecord } from '../../packages/records/src/index.ts';

const TOOL = fileURLToPath(new URL('../../bin/bench-verify-html', import.meta.url));
const OPTIONS = { stdin: 'ignore', stderr: 'inherit', buffer: false } as const;

/** The records, and the seconds from each to the next. */
export async function verify(args: string[]): Promise<{ records: BenchRecord[]; seconds: number[] }> {
  const records: BenchRecord[] = [];
  const seconds: number[] = [];
  let last = performance.now();
  for await (const line of execa(TOOL, ['--no-fail', ...args], OPTIONS)) {
    seconds.push((performance.now() - last) / 1000);
    last = performance.now();
    records.push(JSON.parse(line));
  }
  return { records, seconds };
}

/** The most memory that the tool and its browsers had held together by the time of each count of games. Linux only. */
export async function peakMemory(args: string[], counts: number[]): Promise<object[]> {
  const run = execa(TOOL, ['--no-fail', ...args], OPTIONS);
  const began = performance.now();
  const rows: object[] = [];
  let [games, peak] = [0, 0];
  for await (const _ of run) {
    if (++games % 5 === 0) peak = Math.max(peak, megabytesUnder(String(run.pid)));
    if (counts.includes(games))
      rows.push({ games, 'peak MB': Math.round(peak), seconds: Math.round((performance.now() - began) / 1000) });
  }
  return rows;
}

/** Proportional set size, so that what Chromium's processes share is counted once. */
function megabytesUnder(pid: string): number {
  try {
    const own = Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + megabytesUnder(child), own);
  } catch {
    return 0; // It ended while being read.
  }
}
