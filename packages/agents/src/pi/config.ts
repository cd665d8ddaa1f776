import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import stripJsonComments from 'strip-json-comments';

interface ModelsFile {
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
export function readPiFile(name: string): unknown {
  try {
    const text = readFileSync(join(piConfigDir(), name), 'utf8');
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

/** pi reports a cost of 0 for a model that the user added without a price, which is not the same as free. */
export function lacksPrice(model: string): boolean {
  const providers = (readPiFile('models.json') as ModelsFile | undefined)?.providers ?? {};
  return Object.entries(providers).some(([provider, entry]) =>
    entry?.models?.some?.(({ id, cost }) => `${provider}/${id}` === model && cost === undefined),
  );
}
