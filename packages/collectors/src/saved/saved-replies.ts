import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, notice, readPageFile, readTextFile, reasonOf } from '@benchpipe/io';
import type { Attempt, BenchRecord } from '@benchpipe/records';
import type { Source } from '../collection.ts';
import { readReply } from '../extract/reply.ts';
import { startsWithThinking } from '../extract/thinking.ts';
import { fold, namesFor, usualName } from './names.ts';

const EXTENSION = /(\.(md|markdown|txt|html?))+$/i;
const FILE_LIMIT_BYTES = 5 * 2 ** 20;

/** Answers from a folder. They cost nothing and are not stored, so an edited file counts at once. */
export function savedReplies(dir: string): Source {
  const files = filesByName(dir);
  const takenBy = new Map<string, string>();

  const attemptFor = async (record: BenchRecord): Promise<Attempt> => {
    if (record.mode !== 'reply') throw new Error(`--from holds replies, and this record's mode is ${record.mode}`);
    const name = namesFor(record).find((candidate) => files.has(candidate)) ?? '';
    const [path, ...others] = files.get(name) ?? [];
    if (!path) throw new Error(`no saved answer; save it as ${join(dir, usualName(record))} or .html`);
    const who = [record.model, record.task, `trial ${record.trial}`, record.round && `round ${record.round}`]
      .filter(Boolean)
      .join(' ');
    const owner = takenBy.get(name) ?? who;
    if (owner !== who)
      throw new Error(`${path} was taken for ${owner}; give each a file, such as ${usualName(record)}`);
    takenBy.set(name, who);

    const attempt = await readSaved(path);
    for (const other of others) {
      if ((await readSaved(other)).html !== attempt.html) throw new Error(`${path} and ${other} both fit, and differ`);
    }
    return attempt;
  };

  return {
    fieldsFor: async (record) => ({
      attempt: await attemptFor(record).catch((error: unknown): Attempt => {
        notice(`${record.model}: ${reasonOf(error)}`);
        return { status: 'error', error: reasonOf(error) };
      }),
    }),
  };
}

function filesByName(dir: string): Map<string, string[]> {
  const files = new Map<string, string[]>();
  try {
    if (!statSync(dir).isDirectory()) throw new Error('is a file, not a folder');
    for (const entry of readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
      const path = join(dir, entry);
      // macOS writes a hidden `._NAME` beside each file on some disks.
      if (/(^|\/)\./.test(entry) || !statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
      const name = fold(entry.replace(EXTENSION, ''));
      files.set(name, [...(files.get(name) ?? []), path]);
    }
  } catch (error) {
    throw new InputError(`--from ${dir}: ${reasonOf(error)}`);
  }
  return files;
}

/** An empty file is a slip in copying, not a model's answer. */
async function readSaved(file: string): Promise<Attempt> {
  const text = (await (/\.html?$/i.test(file) ? readPageFile : readTextFile)(file, FILE_LIMIT_BYTES)).replaceAll(
    '\r',
    '\n',
  );
  if (text.trim() === '') throw new Error(`${file}: the file is empty`);
  const isPage = /\.html?$/i.test(file) && /^\s*</.test(text) && !startsWithThinking(text);
  return { ...(isPage ? { status: 'ok', html: text.trim() } : readReply(text)), file };
}
