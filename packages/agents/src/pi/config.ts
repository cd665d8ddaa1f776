import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import stripJsonComments from 'strip-json-comments';

export interface ModelsFile {
  providers?: Record<string, { models?: { id?: string; cost?: unknown }[] }>;
}

interface SettingsFile {
  retry?: { enabled?: boolean; baseDelayMs?: number; maxRetries?: number };
}

/** The folder of pi's settings and login. */
export function piConfigDir(): string {
  return resolve((process.env.PI_CODING_AGENT_DIR || '~/.pi/agent').replace(/^~(?=\/|$)/, homedir()));
}

/** One of pi's JSON files, or nothing where it is missing or broken: pi reports that itself. */
export function readPiFile(name: string, dir: string = piConfigDir()): unknown {
  try {
    const text = readFileSync(join(dir, name), 'utf8');
    return JSON.parse(stripJsonComments(text.trim(), { trailingCommas: true }));
  } catch {
    return undefined;
  }
}

/** The longest that pi waits before it tries a failed request again. */
export function longestRetryDelayMs(): number {
  const { retry } = (readPiFile('settings.json') ?? {}) as SettingsFile;
  return retry?.enabled === false ? 0 : (retry?.baseDelayMs ?? 2000) * 2 ** ((retry?.maxRetries ?? 3) - 1);
}

/** Whether the user has given the model a `cost` in models.json. */
export function statesPrice(provider: string, id: string): boolean {
  const added = (readPiFile('models.json') as ModelsFile | undefined)?.providers?.[provider]?.models;
  return added?.some?.((model) => model.id === id && model.cost !== undefined) ?? false;
}
