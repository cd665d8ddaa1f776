// Gives Codex a config folder of its own, with what it needs to reach one provider and nothing else of the user's.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pickVariables } from '@benchpipe/processes';
import { parse, stringify, TomlError } from 'smol-toml';
import { Refusal } from '../driver.ts';
import { fieldsMatching, type Json, linkMatching, readJson, usersFolder, writeJson } from '../home/files.ts';
import type { Furnishing } from '../home/home.ts';
import { keysInData } from '../keys/find.ts';
import type { Hire } from '../types.ts';

const [AUTH, CONFIG] = ['auth.json', 'config.toml'];
/** How to reach the provider, and what its models can take. */
const CONNECTION =
  /^(model_provider|(openai|chatgpt)_base_url|forced_\w+|model_(context_window|auto_compact_token_limit)|analytics)$/;
const OWN_FILES = /^(AGENTS(\.override)?\.md|skills|rules|prompts|agents|hooks(\.json)?|plugins)$/;
/** An AGENTS.md in a folder above, and the apps of the user's account, would reach the model unseen by the record. */
const PLAIN = { project_doc_max_bytes: 0, features: { apps: false, plugins: false } };
const ALWAYS = {
  // /etc/profile would replace PATH, and with it the toolchains that every other agent has.
  allow_login_shell: false,
  check_for_update_on_startup: false,
  cli_auth_credentials_store: 'file',
};

export async function setUpCodex(dir: string, { agent: { ownSetup }, effort }: Hire): Promise<Furnishing> {
  const config = usersConfig();
  const provider = providerOf(config);
  const plain = {
    ...fieldsMatching(CONNECTION, config),
    ...(provider && { model_providers: { [config.model_provider]: provider } }),
    ...PLAIN,
  };
  const asked = effort && { model_reasoning_effort: effort === 'off' ? 'none' : effort };
  writeFileSync(join(dir, CONFIG), stringify({ ...(ownSetup ? config : plain), ...ALWAYS, ...asked }), { mode: 0o600 });

  const [users, copy] = [usersFile(AUTH), join(dir, AUTH)];
  const isOpenAi = !provider || provider.requires_openai_auth === true;
  const hasLogin = isOpenAi && existsSync(users);
  if (hasLogin) writeJson(copy, readJson(users));
  // Codex itself reads only the first of these.
  const key = isOpenAi && (process.env.CODEX_API_KEY || (!hasLogin && process.env.OPENAI_API_KEY));
  const named = pickVariables(provider?.env_key ?? '', ...Object.values<string>(provider?.env_http_headers ?? {}));
  const renewed = ['access_token', 'refresh_token', 'id_token'];
  return {
    env: { ...named, ...(key && { CODEX_API_KEY: key }), CODEX_HOME: dir },
    readable: ownSetup ? [...linkMatching(OWN_FILES, usersFile(''), dir), join(homedir(), '.agents/skills')] : [],
    logins: hasLogin ? [{ users, copy, entry: 'tokens', renewed, dated: 'last_refresh' }] : [],
    keys: [...codexKeys(), ...keysInData(config), ...Object.values(named)],
  };
}

export function codexKeys(): string[] {
  return keysInData(readJson(usersFile(AUTH)));
}

/** Where the user's config sends requests, unless to OpenAI. */
export function gatewayUrl(): string | undefined {
  const config = usersConfig();
  const isBuiltIn = /^(ollama|lmstudio)$/.test(config.model_provider);
  return providerOf(config)?.base_url ?? (isBuiltIn ? 'http://localhost' : config.openai_base_url);
}

function providerOf({ model_provider: name, model_providers: providers }: Json): Json | undefined {
  return providers?.[name];
}

function usersConfig(): Json {
  const path = usersFile(CONFIG);
  try {
    return existsSync(path) ? parse(readFileSync(path, 'utf8')) : {};
  } catch (error) {
    // Its message quotes the lines, which may hold a key.
    throw error instanceof TomlError ? new Refusal(`${path}, line ${error.line}: not valid TOML`) : error;
  }
}

function usersFile(name: string): string {
  return join(usersFolder('CODEX_HOME', '.codex'), name);
}
