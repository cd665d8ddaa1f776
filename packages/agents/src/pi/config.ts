import { join } from 'node:path';
import { type Json, readJson, usersFolder } from '../home/files.ts';

export interface ModelsFile {
  providers?: Record<string, { models?: { id?: string; cost?: unknown }[] }>;
}

interface SettingsFile {
  retry?: { enabled?: boolean; baseDelayMs?: number; maxRetries?: number };
}

/** The folder of pi's settings and login. */
export function piConfigDir(): string {
  return usersFolder('PI_CODING_AGENT_DIR', '.pi/agent');
}

/** One of pi's JSON files. It is empty where it is missing or broken: pi reports that itself. */
export function readPiFile(name: string): Json {
  return readJson(join(piConfigDir(), name));
}

/** The longest that pi waits before it tries a failed request again. */
export function longestRetryDelayMs(): number {
  const { retry } = readPiFile('settings.json') as SettingsFile;
  return retry?.enabled === false ? 0 : (retry?.baseDelayMs ?? 2000) * 2 ** ((retry?.maxRetries ?? 3) - 1);
}

/** Whether the user has given the model a `cost` in models.json. */
export function statesPrice(provider: string, id: string): boolean {
  const added = (readPiFile('models.json') as ModelsFile).providers?.[provider]?.models;
  return added?.some?.((model) => model.id === id && model.cost !== undefined) ?? false;
}
