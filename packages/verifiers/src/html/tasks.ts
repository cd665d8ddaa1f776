// Finds the page to play in each file or record.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { PAGE_LIMIT_BYTES } from '@benchpipe/engines';
import type { Page } from '@benchpipe/games';
import { InputError, readPageFile } from '@benchpipe/io';
import { type BenchRecord, lostWorkspace, type Suite, sourceRecord, withWorkspaceFound } from '@benchpipe/records';
import { allowsLibraries, builtInSuite, checksFor, modesOf, suiteOf } from '@benchpipe/suites';

export interface Task {
  record: BenchRecord;
  suite?: Suite;
  /** Absent where there is nothing to play, as for a plan or a failed attempt. */
  page?: Page;
  /** Why an agent's work has no page to play. That fails every check. */
  missing?: string;
  /** Why we cannot tell whether it has one. That leaves every check unknown. */
  lost?: string;
  /** The record was made here, so its suite follows from what the page turns out to be. */
  bare?: boolean;
  allowsLibraries?: boolean;
}

/** What is wrong with a record, naming the field. */
export function problemWith(record: BenchRecord, given?: Suite): string | undefined {
  const { attempt, mode } = record;
  if (!attempt) return 'field attempt is missing; run bench-collect first';
  if (Buffer.byteLength(attempt.html ?? '') > PAGE_LIMIT_BYTES)
    return `field attempt.html is larger than the limit of ${PAGE_LIMIT_BYTES / 2 ** 20} MB`;
  return isPlayable(record, given ?? suiteOf(record)) && attempt.html === undefined && attempt.workspace === undefined
    ? `field attempt.${mode === 'reply' ? 'html' : 'workspace'} is missing`
    : undefined;
}

export async function recordTask(read: BenchRecord, store: string, given?: Suite): Promise<Task> {
  const record = withWorkspaceFound(read, store);
  const suite = given ?? suiteOf(record);
  const { html, workspace = '' } = record.attempt ?? {};
  if (!isPlayable(record, suite)) return { record };
  // A bare file is filed under a suite whose prompt it never saw. Only such a file's record lists libraries there.
  const wasBare = !given && record.source !== undefined && record.libraries !== undefined;
  const task = { record, suite, allowsLibraries: wasBare || allowsLibraries(suite) };
  if (html !== undefined && !existsSync(workspace)) return { ...task, page: { html } };
  return { ...task, ...(await workspacePage(workspace, suite)) };
}

function isPlayable({ attempt, mode }: BenchRecord, suite?: Suite): boolean {
  return attempt?.status === 'ok' && mode !== 'plan' && (!suite || checksFor(suite, mode, 'html').length > 0);
}

export async function fileTask(file: string, suite?: Suite): Promise<Task> {
  const named = {
    suite: suite?.name ?? 'smoke',
    ...(suite && suite !== builtInSuite(suite.name) && { definition: suite }),
  };
  const isBuilt = suite && (suite.workspace || modesOf(suite).includes('build'));
  if (isBuilt && statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    const found = await workspacePage(resolve(file), suite);
    const record = sourceRecord(file, found.page?.html ?? '', {
      ...named,
      mode: 'build',
      attempt: { status: 'ok', workspace: resolve(file) },
    });
    return { record: { ...record, ...named }, suite, ...found, allowsLibraries: allowsLibraries(suite) };
  }
  const html = await readPageFile(file, PAGE_LIMIT_BYTES);
  if (html.trim() === '') throw new InputError(`${file}: the file is empty`);
  if (/^\s*\{\s*"/.test(html))
    throw new InputError(`${file}: this holds records, not a page; send records to stdin, as in < ${file}`);
  const mode = suite && checksFor(suite, 'reply', 'html').length === 0 ? 'build' : 'reply';
  const record = { ...sourceRecord(file, html, { ...named, mode, attempt: { status: 'ok', html } }), ...named };
  // A suite that asks for one self-contained file gets that file alone.
  const page = suite && !suite.workspace ? { html } : { folder: dirname(resolve(file)), entry: basename(file), html };
  return { record, suite, page, bare: !suite, allowsLibraries: allowsLibraries(suite) };
}

/** The suite's page in a workspace, or in the game's own folder if that is what was given. */
async function workspacePage(workspace: string, suite?: Suite): Promise<Pick<Task, 'page' | 'missing' | 'lost'>> {
  const { folder: inner = '.', page: entry = 'index.html' } = suite?.workspace ?? {};
  if (!existsSync(workspace)) return { lost: lostWorkspace(workspace) };
  const folder = [join(workspace, inner), workspace].find((candidate) => existsSync(join(candidate, entry)));
  if (!folder) return { missing: `${join(inner, entry)} does not exist` };
  const path = realpathSync(join(folder, entry));
  if (!path.startsWith(realpathSync(workspace) + sep) || !statSync(path).isFile())
    return { missing: `${join(inner, entry)} is no file of the workspace` };
  try {
    return { page: { folder, entry, html: await readPageFile(path, PAGE_LIMIT_BYTES) } };
  } catch (error) {
    return { missing: (error as Error).message.replace(path, entry) };
  }
}
