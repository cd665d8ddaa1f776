// What `--reuse` goes by: one hash of a page, all else that could change its verdicts, and the verdicts themselves.
import { type Page, PLAYER_VERSION } from '@benchpipe/games';
import { type BenchRecord, canonicalJson, sha256 } from '@benchpipe/records';
import { suiteOf } from '@benchpipe/suites';
import { folderHash } from './folder-hash.ts';
import type { Task } from './tasks.ts';
import type { Choices } from './verify.ts';

/** How this call judges pages. `engine` is the one that `auto` turned out to mean. */
export interface Method extends Choices {
  engine: string;
  seed?: number;
  realTime?: boolean;
  timeout?: number;
}

const FINGERPRINT_LENGTH = 16;

/** `record` is what the task has just been verified into. */
export async function withFingerprint(record: BenchRecord, task: Task, method: Method): Promise<BenchRecord> {
  const verifier = record.verifiers?.html;
  if (!task.page || !verifier || verifier.error) return record;
  // A file's record comes back with its page alone, and with the suite that the play found for it.
  const { html, workspace } = record.attempt ?? {};
  const page = html !== undefined && workspace === undefined ? { html } : task.page;
  const fingerprint = await fingerprintOf({ record, page, suite: task.suite ?? suiteOf(record) }, method);
  return { ...record, verifiers: { ...record.verifiers, html: { ...verifier, fingerprint } } };
}

/** Whether playing the task's page would only repeat what its record says. */
export async function isAlreadyJudged(task: Task, method: Method): Promise<boolean> {
  const stored = task.record.verifiers?.html?.fingerprint;
  return stored !== undefined && stored === (await fingerprintOf(task, method));
}

async function fingerprintOf({ record, page, suite }: Task, method: Method): Promise<string | undefined> {
  const content = page && (await contentOf(page));
  if (content === undefined) return undefined;
  const { engine, seed, coins, timeout, realTime = false, advisory = true, screenshot = true } = method;
  const player = method.player ?? suite?.player ?? 'auto';
  const verdicts = record.checks?.filter(({ by }) => by === 'html').map(({ id, status }) => [id, status]);
  // More time can decide an unknown, and changes nothing else.
  const deadline = verdicts?.some(([, status]) => status === 'unknown') ? timeout : undefined;
  const how = { version: PLAYER_VERSION, engine, seed, player, coins, realTime, advisory, screenshot, deadline };
  return sha256(canonicalJson([content, suite, record.mode, how, verdicts])).slice(0, FINGERPRINT_LENGTH);
}

/** A hash of all that the page could load, if that can be told. */
async function contentOf(page: Page): Promise<string | undefined> {
  return 'folder' in page ? folderHash(page.folder) : sha256(page.html);
}
