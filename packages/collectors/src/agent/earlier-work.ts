// Lets an agent go on from the run that a repair mends, and leaves that run as it was.
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { cp, lstat, readFile, readlink, symlink, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { addHarnessFiles, HARNESS_FILES } from '@benchpipe/agents';
import { type BenchRecord, lostWorkspace, withWorkspaceFound } from '@benchpipe/records';
import { SetupError } from '../collector.ts';
import { readRunFile } from '../store/run-file.ts';

/** The workspace that a repair goes on from. It throws where there is none, or where `agent` is not the one that made it. */
export function earlierWorkspace(record: BenchRecord, agent: string, store: string): string {
  const { workspace, agent: maker = agent } = record.mends ?? {};
  if (workspace === undefined) throw new SetupError('field mends.workspace is missing');
  if (maker !== agent)
    throw new SetupError(
      'a repair goes on with the agent of its first round: give the same --agent or --agent-command',
    );
  const found =
    withWorkspaceFound({ ...record, attempt: { status: 'ok', workspace } }, store).attempt?.workspace ?? workspace;
  if (!existsSync(found)) throw new SetupError(lostWorkspace(workspace));
  return resolve(found);
}

/** Fills the folder of a new try with copies of a workspace and its conversation. It says whether there was a conversation. */
export async function copyEarlierWork(workspace: string, tryDir: string): Promise<boolean> {
  const from = dirname(workspace);
  const isStored = /^try-\d+$/.test(basename(from));
  // The store may have moved since the agent wrote its paths down.
  const then = isStored ? readRunFile(join(from, '../run.json'))?.fields.attempt.workspace : undefined;
  const moves: Move[] = isStored
    ? [from, ...(then ? [join(then, '../..', basename(from))] : [])].map((old) => [old, tryDir])
    : [[workspace, join(tryDir, 'workspace')]];

  await copyFolder(workspace, join(tryDir, 'workspace'), moves, HARNESS_FILES);
  await addHarnessFiles(join(tryDir, 'workspace'));
  if (!isStored || !existsSync(join(from, 'state'))) return false;
  // An agent goes back to the folder that its conversation names, which must be the copy.
  for (const file of await copyFolder(join(from, 'state'), join(tryDir, 'state'), moves)) await rewrite(file, moves);
  return true;
}

type Move = [old: string, now: string];

/** Gives the files that it made. A link stays a link, since following one could copy in what the agent may not read. */
async function copyFolder(from: string, to: string, moves: Move[], leftOut: readonly string[] = []): Promise<string[]> {
  const files: string[] = [];
  const links: string[] = [];
  const filter = async (source: string, copy: string): Promise<boolean> => {
    if (leftOut.includes(relative(from, source))) return false;
    const facts = await lstat(source);
    if (facts.isFile()) files.push(copy);
    if (facts.isSymbolicLink()) links.push(copy);
    return facts.isFile() || facts.isSymbolicLink() || facts.isDirectory();
  };
  await cp(`${from}/.`, to, { recursive: true, verbatimSymlinks: true, filter });
  for (const link of links) {
    const target = moved(await readlink(link), moves);
    await unlink(link);
    await symlink(target, link);
  }
  return files;
}

async function rewrite(file: string, moves: Move[]): Promise<void> {
  const bytes = await readFile(file);
  // A path of another length would break a database.
  if (!isUtf8(bytes) || bytes.includes(0)) return;
  const text = bytes.toString();
  const now = moved(text, moves);
  if (now !== text) await writeFile(file, now);
}

function moved(text: string, moves: Move[]): string {
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  return moves.reduce(
    (rest, [old, now]) => rest.replaceAll(inJson(old), () => inJson(now)).replaceAll(old, () => now),
    text,
  );
}
