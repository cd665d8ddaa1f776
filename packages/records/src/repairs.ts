// What ties a repair to the run that it mends. Stored repairs are found by these hashes, so they are part of the format.
import type { BenchRecord } from './generated/record.ts';
import { shortHash } from './identity.ts';

export function isRepair({ round = 1 }: Pick<BenchRecord, 'round'>): boolean {
  return round > 1;
}

/** Tells apart the attempts at one id. It stays the same when the store moves, or a record is slimmed of its page. */
export function attemptHash({ attempt }: BenchRecord): string {
  const { endpoint, startedAt, html, workspace } = attempt ?? {};
  return shortHash([endpoint, startedAt ?? html ?? workspace]);
}

/** The bug report is no part of it: another engine or seed words that differently, and must not be paid for. */
export function repairId(parent: BenchRecord): string {
  const { id, round = 1, attempt } = parent;
  return shortHash([id, round + 1, attemptHash(parent), attempt?.reply]);
}

/** The text that the first round was asked. */
export function firstPromptOf({ prompt }: BenchRecord): string | undefined {
  return prompt?.history?.[0]?.content ?? prompt?.text;
}
