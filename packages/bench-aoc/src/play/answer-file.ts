import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const ANSWER_FILE = 'ANSWER.txt';

const LONGEST_ANSWER = 2 ** 16;

/** The answer in a folder and when it was written; or why it does not count; or nothing, where there is no file. */
export async function readAnswer(
  folder: string,
  cutoffMs: number,
): Promise<{ text: string; writtenMs: number } | { refused: string } | undefined> {
  const path = join(folder, ANSWER_FILE);
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return undefined;
  // A link could lead to the right answer, which we can read and the agent cannot.
  if (!stats.isFile()) return { refused: `${ANSWER_FILE} is not a plain file` };
  // A file that was copied or moved into place may carry an older mtime.
  const writtenMs = Math.floor(Math.max(stats.mtimeMs, stats.ctimeMs));
  if (writtenMs > cutoffMs) return { refused: `${ANSWER_FILE} was written after the limit` };
  const content = await text(createReadStream(path, { end: LONGEST_ANSWER })).catch(() => undefined);
  if (content === undefined) return { refused: `${ANSWER_FILE} cannot be read` };
  const answer = content.replaceAll('\r\n', '\n').trim();
  return answer ? { text: answer, writtenMs } : { refused: `${ANSWER_FILE} is empty` };
}
