import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { distPath } from '@benchpipe/io';
import { awakeTimeout, ProcessTree } from '@benchpipe/processes';
import which from 'which';
import { piConfigDir } from './config.ts';

export interface PiModel {
  provider: string;
  id: string;
  baseUrl: string;
  /** US dollars a million tokens. */
  cost: { input: number; output: number; cacheRead: number };
  /** The variable in which pi found the provider's key, if in any. */
  keyVariable?: string;
}

/** What the user's pi knows. */
export interface Survey {
  /** Every model that it has a login for, by `provider/id`. */
  models: Record<string, PiModel>;
  /** The extensions that register a provider, with what they register. */
  suppliers: { provider: string; path: string; config?: unknown }[];
  /** The files of the user's extensions, skills and prompt templates. */
  resources: string[];
  /** Why it has no model to offer. */
  failure?: string;
}

const NOT_INSTALLED =
  'pi is not on PATH: install it with "npm install -g @mariozechner/pi-coding-agent", or use --agent-command';
const PATIENCE_MS = 120_000;
const LAST_WORDS = 400;

const surveys = new Map<string, Promise<Survey>>();

/** Asks pi, once. It runs as the user would run it, outside the sandbox, but is given no prompt. */
export function surveyPi(): Promise<Survey> {
  return once(piConfigDir(), {});
}

/** Has pi renew a login in the user's own file, once for each `expiry`. Agents that each renewed a copy would undo each other. */
export async function renewLogin(provider: string, expiry: number): Promise<void> {
  await once(`${provider} ${expiry}`, { BENCH_RENEW_LOGIN: provider });
}

function once(key: string, env: Record<string, string>): Promise<Survey> {
  const survey = surveys.get(key) ?? ask(env);
  surveys.set(key, survey);
  return survey;
}

async function ask(more: Record<string, string>): Promise<Survey> {
  const pi = which.sync('pi', { nothrow: true });
  if (!pi) return failed(NOT_INSTALLED);
  const tree = new ProcessTree();
  const file = join(tree.scratch, 'survey.json');
  const env = { ...process.env, PI_CODING_AGENT_DIR: piConfigDir(), BENCH_SURVEY_FILE: file, ...more };
  const flags = ['--mode', 'json', '--no-session', '--extension', distPath('survey.pi.ts')];
  const { child, exited } = tree.start([resolve(pi), ...flags], {
    cwd: tree.scratch,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr?.on('data', (text) => {
    said = `${said}${text}`.slice(-LAST_WORDS);
  });
  const cancel = awakeTimeout(PATIENCE_MS, () => void tree.kill());
  const ending = await exited;
  cancel();
  const survey: Survey | undefined = await readFile(file, 'utf8').then(JSON.parse, () => undefined);
  await tree.end();
  const reason = stripVTControlCharacters(said).replace(/\s+/g, ' ').trim() || (ending ?? 'it said nothing');
  return survey ?? failed(`pi did not list its models: ${reason}`);
}

function failed(failure: string): Survey {
  return { models: {}, suppliers: [], resources: [], failure };
}
