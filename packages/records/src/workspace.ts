import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { BenchRecord } from './generated/record.ts';

export const DEFAULT_STORE = 'runs';

/** How the name of a run's folder ends. Its hash makes it the same run in any store. */
export const RUN_FOLDER = /-(reply|plan|build|orchestrate)-\d+-[0-9a-f]{16}$/;

/**
 * The record with its folders where they are now. One that is not where the record says is looked for in `store`, and
 * then under the current folder, since a project is renamed or copied together with its runs.
 */
export function withWorkspaceFound(record: BenchRecord, store: string): BenchRecord {
  const { attempt, board } = record;
  if (attempt?.workspace === undefined || existsSync(attempt.workspace)) return record;
  const steps = attempt.workspace.split(sep);
  const suiteAt = steps.findLastIndex((step) => RUN_FOLDER.test(step)) - 1;
  if (suiteAt < 0) return record;
  const inStore = steps.slice(suiteAt).join(sep);
  const tails = steps.slice(0, suiteAt).map((_, at) => steps.slice(suiteAt - 1 - at, suiteAt).join(sep));
  const now = [store, '.', ...tails].find((folder) => existsSync(resolve(folder, inStore)));
  if (now === undefined) return record;
  const then = attempt.workspace.slice(0, -inStore.length);
  const moved = (path?: string): string | undefined =>
    path?.startsWith(then) ? resolve(now, path.slice(then.length)) : path;
  return {
    ...record,
    attempt: { ...attempt, workspace: moved(attempt.workspace), transcript: moved(attempt.transcript) },
    ...(board && { board: { ...board, log: moved(board.log) } }),
  };
}

/** The evidence of a check whose workspace is nowhere. That is never the model's doing. */
export function lostWorkspace(path: string): string {
  return `${path} was not found; if the runs have moved, name their folder with --dir`;
}
