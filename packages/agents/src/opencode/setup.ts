// Gives opencode folders of its own, with what it needs to reach one provider and nothing else of the user's.
import { chmodSync, copyFileSync, existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pickVariables } from '@benchpipe/processes';
import { type Json, linkMatching, readJson, usersFolder, writeJson } from '../home/files.ts';
import type { Furnishing } from '../home/home.ts';
import { providerLogins } from '../home/renewals.ts';
import { cloudVariables } from '../keys/clouds.ts';
import { keysInData } from '../keys/find.ts';
import type { Hire } from '../types.ts';

const FOLDERS = { CONFIG: '.config', DATA: '.local/share', CACHE: '.cache', STATE: '.local/state' };
type Folder = keyof typeof FOLDERS;

const OWN_FILES = /^(AGENTS\.md|(agent|command|mode|plugin|skill|tool|prompt)s?|node_modules|package\.json)$/;
const SWITCHES = /^OPENCODE_(DISABLE_(MODELS_FETCH|LSP_DOWNLOAD|DEFAULT_PLUGINS)|MODELS_URL)$/;
const PLAIN = { OPENCODE_DISABLE_CLAUDE_CODE: '1', OPENCODE_DISABLE_EXTERNAL_SKILLS: '1' };
const ALWAYS = {
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  // An AGENTS.md or opencode.json in a folder above would reach the model unseen by the record.
  OPENCODE_DISABLE_PROJECT_CONFIG: '1',
  // Its output leaves out what subagents spend, so no limit on money would hold.
  OPENCODE_PERMISSION: '{"task":"deny"}',
};

export async function setUpOpencode(dir: string, { agent: { ownSetup }, model }: Hire): Promise<Furnishing> {
  const provider = providerOf(model);
  const own = (folder: Folder, name = ''): string => join(dir, FOLDERS[folder], 'opencode', name);
  const only = (byProvider: Json = {}): Json =>
    ownSetup ? byProvider : provider in byProvider ? { [provider]: byProvider[provider] } : {};
  const users = usersConfig();
  const config = { ...(ownSetup && users), provider: only(users.provider) };
  // Without $schema, it would write one into the file.
  const fixed = { $schema: 'https://opencode.ai/config.json', share: 'disabled', snapshot: false };
  writeJson(own('CONFIG', 'opencode.json'), { ...config, ...fixed });
  writeJson(own('DATA', 'auth.json'), only(readJson(usersFile('DATA', 'auth.json'))));

  // `bin` holds the search tool that it would otherwise download in every turn.
  const readable = linkMatching(/^bin$/, usersFile('CACHE'), own('CACHE'));
  if (existsSync(usersFile('CACHE', 'models.json')))
    copyFileSync(usersFile('CACHE', 'models.json'), own('CACHE', 'models.json'));
  if (ownSetup) readable.push(...linkMatching(OWN_FILES, usersFile('CONFIG'), own('CONFIG')));
  // Into a config folder that it can write to, it installs its kit for plugins from npm.
  else chmodSync(own('CONFIG'), 0o500);

  const named = [...JSON.stringify(config).matchAll(/\{env:(\w+)\}/g)].map(([, name = '']) => name);
  const login = pickVariables(...named, ...(config.provider[provider]?.env ?? []), ...usualVariables(provider));
  const folders = Object.entries(FOLDERS).map(([name, path]) => [`XDG_${name}_HOME`, join(dir, path)]);
  const inKeys = keysInData(config).map((key) => key.replace(/\{env:(\w+)\}/g, (_, name) => login[name] ?? ''));
  return {
    env: { ...pickVariables(SWITCHES), ...login, ...(!ownSetup && PLAIN), ...ALWAYS, ...Object.fromEntries(folders) },
    readable,
    logins: providerLogins(usersFile('DATA', 'auth.json'), own('DATA', 'auth.json')),
    keys: [...opencodeKeys(), ...inKeys],
  };
}

export function opencodeKeys(): string[] {
  return keysInData(readJson(usersFile('DATA', 'auth.json')));
}

export function providerOf(model: string): string {
  return model.split('/')[0] ?? '';
}

/** The address that the user's config gives the provider. */
export function gatewayUrl(provider: string): string | undefined {
  const url: string | undefined = usersConfig().provider[provider]?.options?.baseURL;
  return url?.replace(/\{env:(\w+)\}/g, (_, name) => process.env[name] ?? '');
}

/** Nearly every provider's key is in a variable that starts with its name, such as OPENROUTER_API_KEY. */
function usualVariables(provider: string): RegExp[] {
  const name = provider.toUpperCase().replace(/[^A-Z\d]/g, '_');
  const names = provider === 'google' ? 'GEMINI|GOOGLE|GOOGLE_GENERATIVE_AI' : name;
  return [new RegExp(`^(${names})_(API_KEY|BASE_URL)$`), ...cloudVariables(provider)];
}

/** The user's config files as one, the later over the earlier. */
function usersConfig(): Json {
  const paths = ['config.json', 'opencode.json', 'opencode.jsonc'].map((name) => usersFile('CONFIG', name));
  const files = [...paths, process.env.OPENCODE_CONFIG ?? ''].map((path) => withFilesRead(readJson(path), path));
  return Object.assign({}, ...files, { provider: Object.assign({}, ...files.map(({ provider }) => provider)) });
}

/** A value may be `{file:~/.secrets/acme}`, which it could not read from inside the sandbox. */
function withFilesRead(config: Json, from: string): Json {
  const text = JSON.stringify(config).replace(/\{file:([^}"]+)\}/g, (whole, written: string) => {
    const path = resolve(dirname(from), written.replace(/^~(?=\/)/, homedir()));
    return existsSync(path) ? JSON.stringify(readFileSync(path, 'utf8').trim()).slice(1, -1) : whole;
  });
  return JSON.parse(text);
}

function usersFile(folder: Folder, name = ''): string {
  return join(usersFolder(`XDG_${folder}_HOME`, FOLDERS[folder]), 'opencode', name);
}
