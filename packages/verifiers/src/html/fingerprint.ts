// What `--reuse` goes by: one hash of a page, all else that could change its verdicts, and the verdicts themselves.
import { type Page, PLAYER_VERSION } from '@benchpipe/games';
import type { LibraryFolder } from '@benchpipe/libraries';
import { type BenchRecord, canonicalJson, sha256 } from '@benchpipe/records';
import { suiteOf } from '@benchpipe/suites';
import { folderHash } from './folder-hash.ts';
import { hasSameLibraries } from './libraries.ts';
import type { Task } from './tasks.ts';
import type { Choices } from './verify.ts';

/** How this call judges pages. `engine` is the one that `auto` turned out to mean. */
export interface Method extends Choices {
  engine: string;
  seed?: number;
  realTime?: boolean;
  timeout?: number;
  libraries?: LibraryFolder;
}

const FINGERPRINT_LENGTH = 16;

/** `record` is what the task has just been verified into. */
export async function withFingerprint(record: BenchRecord, task: Task, method: Method): Promise<BenchRecord> {
  const verifier = record.verifiers?.html;
  if (!task.page || !verifier || verifier.error) return record;
  // A file's record comes back with its page alone, and with the suite that the play found for it.
  const { html, workspace } = record.attempt ?? {};
  const page = html !== undefined && workspace === undefined ? { html } : task.page;
  const fingerprint = await fingerprintOf({ ...task, record, page, suite: task.suite ?? suiteOf(record) }, method);
  return { ...record, verifiers: { ...record.verifiers, html: { ...verifier, fingerprint } } };
}

/** Whether playing the task's page would only repeat what its record says. */
export async function isAlreadyJudged(task: Task, method: Method): Promise<boolean> {
  const stored = task.record.verifiers?.html?.fingerprint;
  const isSame = stored !== undefined && stored === (await fingerprintOf(task, method));
  return isSame && hasSameLibraries(task.record, method.libraries);
}

async function fingerprintOf(
  { record, page, suite, allowsLibraries }: Task,
  method: Method,
): Promise<string | undefined> {
  const content = page && (await contentOf(page));
  if (content === undefined) return undefined;
  const { engine, seed, coins, timeout, realTime = false, advisory = true, screenshot = true } = method;
  const player = method.player ?? suite?.player ?? 'auto';
  const verdicts = record.checks?.filter(({ by }) => by === 'html').map(({ id, status }) => [id, status]);
  // More time can decide an unknown, and changes nothing else.
  const deadline = verdicts?.some(([, status]) => status === 'unknown') ? timeout : undefined;
  const how = { version: PLAYER_VERSION, engine, seed, player, coins, realTime, advisory, screenshot, deadline };
  // Whether they were allowed matters only to a page that asked for some.
  const libraries = record.libraries ? [allowsLibraries, record.libraries.files] : null;
  return sha256(canonicalJson([content, suite, record.mode, how, verdicts, libraries])).slice(0, FINGERPRINT_LENGTH);
}

/** A hash of all that the page could load, if that can be told. */
async function contentOf(page: Page): Promise<string | undefined> {
  return 'folder' in page ? folderHash(page.folder) : sha256(page.html);
}
