import type { Readable } from 'node:stream';
import { DEFAULT_ACCESS, findSandbox } from '@benchpipe/processes';
import { readGit } from '../git.ts';

/** The agent's repository may be made to hang git, or to unpack without end. */
const PATIENCE_MS = 60_000;
/** A key may lie across two chunks. None is longer than this. */
const OVERLAP = 2 ** 13;

/**
 * Whether any object of a repository holds a key. Nothing, where that cannot be told. A pack stores one file as changes
 * to another, so it takes git to read it. Git obeys the agent's settings, so it runs in the sandbox or not at all.
 */
export async function holdsKey(gitDir: string, scrub: (text: string) => string): Promise<boolean | undefined> {
  if (!findSandbox()) return undefined;
  const search = async (objects: Readable): Promise<boolean> => {
    let [text, found] = ['', false];
    for await (const chunk of objects.setEncoding('latin1')) {
      text = text.slice(-OVERLAP) + chunk;
      found ||= scrub(text) !== text;
    }
    return found;
  };
  const everyObject = ['cat-file', '--batch-all-objects', '--unordered', '--batch'];
  const args = ['--git-dir=.', '--work-tree=.', '--no-replace-objects', ...everyObject];
  const within = { folder: gitDir, access: DEFAULT_ACCESS, timeoutMs: PATIENCE_MS };
  return readGit(gitDir, args, search, within).catch(() => undefined);
}
