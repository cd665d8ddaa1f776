import { notice } from '@benchpipe/io';
import { attemptHash, type BenchRecord, isRepair } from '@benchpipe/records';
import { checksAsScored, failedAttempt, type WeightedCheck } from '@benchpipe/suites/points';
import { bugReport } from './bug-report.ts';
import { nextRound } from './next-round.ts';

/** What is kept of a run until the end of the input shows whether it has been mended already. */
interface Candidate {
  id: string;
  /** The run that it mends. */
  parent?: string;
  isVerified: boolean;
  repair?: BenchRecord;
  /** Why there is no repair, where that is no good news. */
  obstacle?: string;
}

/** The next round of each run whose latest round failed a scored check. A round that ended in `error` comes again. */
export async function repairsFor(records: AsyncIterable<BenchRecord> | Iterable<BenchRecord>): Promise<BenchRecord[]> {
  const runs = new Map<string, Candidate>();
  const mended = new Set<string>();
  for await (const record of records) {
    const { id, parent, mends, attempt } = record;
    if (!attempt || attempt.status === 'error') continue;
    const parentKey = isRepair(record) ? keyOf(parent, mends?.attempt) : undefined;
    if (parentKey) mended.add(parentKey);
    const key = keyOf(id, attemptHash(record));
    const candidate = { id, parent: parentKey, ...judge(record) };
    if (candidate.isVerified || !runs.has(key)) runs.set(key, candidate);
  }

  const latest = [...runs].filter(([key, { id }]) => !mended.has(key) && !mended.has(keyOf(id))).map(([, run]) => run);
  const open = latest.filter((run) => !hasSoundAncestor(run, runs));
  const obstacles = open.flatMap(({ obstacle }) => obstacle ?? []);
  for (const obstacle of new Set(obstacles)) {
    const count = obstacles.filter((one) => one === obstacle).length;
    notice(`no repair for ${count === 1 ? '1 run' : `${count} runs`}: ${obstacle}`);
  }
  return open.flatMap(({ repair }) => repair ?? []);
}

function keyOf(id?: string, attempt?: string): string {
  return JSON.stringify([id, attempt]);
}

function judge(record: BenchRecord): Omit<Candidate, 'id' | 'parent'> {
  if (failedAttempt(record))
    return {
      isVerified: false,
      obstacle: `${record.attempt?.status} leaves nothing to check, so there is no fault to report`,
    };
  if (!record.checks?.length) return { isVerified: false, obstacle: 'not verified' };
  const faults = faultsOf(record);
  if (faults.length === 0) return { isVerified: true };
  const obstacle = obstacleTo(record);
  return obstacle
    ? { isVerified: true, obstacle }
    : { isVerified: true, repair: nextRound(record, bugReport(record, faults)) };
}

function faultsOf(record: BenchRecord): WeightedCheck[] {
  return checksAsScored(record).filter(({ status, weight }) => status === 'fail' && weight > 0);
}

function obstacleTo({ mode, source, tournament, prompt, attempt }: BenchRecord): string | undefined {
  if (mode === 'orchestrate' || tournament) return 'a board or a tournament has retries of its own';
  if (source !== undefined) return 'a file that was named as an argument has no model to ask';
  if (!prompt?.text?.trim()) return 'field prompt.text is missing';
  if (mode !== 'reply') return attempt?.workspace === undefined ? 'field attempt.workspace is missing' : undefined;
  return (attempt?.reply ?? attempt?.html) === undefined ? 'field attempt.reply is missing' : undefined;
}

/** Once a person or a newer player has cleared an earlier round, the later ones need no more money. */
function hasSoundAncestor(run: Candidate, runs: Map<string, Candidate>): boolean {
  const line = new Set([run]);
  for (const { parent = '' } of line) line.add(runs.get(parent) ?? run);
  return [...line].some(({ isVerified, repair, obstacle }) => isVerified && !repair && !obstacle);
}
