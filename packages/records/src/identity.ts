import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Attempt, BenchRecord } from './generated/record.ts';

type Asked = Pick<
  BenchRecord,
  'suite' | 'mode' | 'task' | 'model' | 'effort' | 'temperature' | 'prompt' | 'tag' | 'trial'
>;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The same for any order of keys, as after `jq -S`. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

/** Stored runs are found by this id, so what goes into it is part of the format. */
export function recordId(asked: Asked): string {
  const { suite, mode, task, model, effort, prompt, tag, trial } = asked;
  return shortHash([
    suite,
    mode,
    task,
    model,
    effort,
    prompt?.sha256,
    tag,
    trial,
    ...Object.entries(settingsOf(asked)),
  ]);
}

/** The system prompt and the temperature, each only where it is given, so that a run without them keeps its id. */
export function settingsOf({ prompt, temperature }: Pick<Asked, 'prompt' | 'temperature'>): {
  system?: string;
  temperature?: number;
} {
  const system = prompt?.system;
  return { ...(system !== undefined && { system }), ...(temperature !== undefined && { temperature }) };
}

/** The record for a file or folder that was named as an argument. `content` is anything that stands for what it holds. */
export function sourceRecord(
  source: string,
  content: string,
  { suite, mode, attempt }: Pick<BenchRecord, 'suite' | 'mode'> & { attempt: Attempt },
): BenchRecord {
  const name = basename(resolve(source));
  const model = name.replace(/(?<=.)\.(html?|md|jsonl?)$/i, '') || source;
  return { v: 1, id: shortHash([name, content]), suite, mode, model, trial: 1, source, attempt };
}

export function shortHash(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 12);
}

/** A name as part of a run's folder. Stored runs are found by it, so it is part of the format. */
export function folderSlug(name: string): string {
  return name
    .replaceAll('/', '__')
    .replace(/^[.-]|[^\w.-]/g, '_')
    .slice(0, 80);
}
