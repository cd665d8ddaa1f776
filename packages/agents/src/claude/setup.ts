// Gives Claude Code a config folder of its own, with its login and nothing else of the user's.
import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pickVariables } from '@benchpipe/processes';
import { fieldsMatching, type Json, linkMatching, readJson, usersFolder, writeJson } from '../home/files.ts';
import type { Furnishing } from '../home/home.ts';
import { keyFromCommand } from '../keys/command.ts';
import { isKeyVariable, keysInData } from '../keys/find.ts';
import type { Hire } from '../types.ts';

const CREDENTIALS = '.credentials.json';
/** How to reach the provider. None of these changes what the model is told. */
const CONNECTION =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL|CUSTOM_HEADERS|(BEDROCK|VERTEX|FOUNDRY)_\w+)|CLAUDE_CODE_(OAUTH_TOKEN|MAX_RETRIES|DISABLE_NONESSENTIAL_TRAFFIC|USE_(BEDROCK|VERTEX|FOUNDRY)|SKIP_\w+_AUTH)|API_TIMEOUT_MS|DISABLE_(TELEMETRY|ERROR_REPORTING)|(HTTPS?|NO)_PROXY)$/;
const CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: /^AWS_/,
  CLAUDE_CODE_USE_VERTEX: /^(CLOUD_ML_REGION$|VERTEX_REGION_|GOOGLE_(CLOUD|APPLICATION)_|GCLOUD_)/,
};
const OWN_FILES = /^(CLAUDE\.md|rules|skills|agents|commands|hooks|output-styles|plugins)$/;
/** A CLAUDE.md in a folder above, and the connectors of the user's account, would reach the model unseen by the record. */
const PLAIN = { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', ENABLE_CLAUDEAI_MCP_SERVERS: 'false' };

export async function setUpClaude(dir: string, { agent: { ownSetup } }: Hire): Promise<Furnishing> {
  const [users, copy] = [usersFile(CREDENTIALS), join(dir, CREDENTIALS)];
  const login = fieldsMatching(ownSetup ? /./ : /^claudeAiOauth$/, readJson(users));
  if (login.claudeAiOauth || ownSetup) writeJson(copy, login);
  const kept = ownSetup ? /^(oauthAccount|primaryApiKey|mcpServers)$/ : /^(oauthAccount|primaryApiKey)$/;
  writeJson(join(dir, '.claude.json'), fieldsMatching(kept, account()));

  const { apiKeyHelper, ...settings } = readJson(usersFile('settings.json'));
  const key = apiKeyHelper && (await keyFromCommand(apiKeyHelper, 'claude its key (apiKeyHelper)'));
  if (key) writeFileSync(join(dir, 'key'), key, { mode: 0o600 });
  const helper = key && { apiKeyHelper: `cat '${join(dir, 'key').replaceAll("'", "'\\''")}'` };
  writeJson(join(dir, 'settings.json'), { ...(ownSetup && settings), ...helper });
  return {
    flags: ownSetup ? [] : ['--strict-mcp-config', '--setting-sources', 'user'],
    env: { ...connection(), ...(!ownSetup && PLAIN), DISABLE_AUTOUPDATER: '1', CLAUDE_CONFIG_DIR: dir },
    readable: ownSetup ? linkMatching(OWN_FILES, usersFile(''), dir) : [],
    logins: [{ users, copy, entry: 'claudeAiOauth', renewed: ['accessToken', 'refreshToken', 'expiresAt'] }],
    keys: [...claudeKeys(), ...(key ? [key] : [])],
  };
}

/** The variables that lead to the provider. As in Claude Code, those of settings.json come before the shell's. */
export function connection(): Record<string, string> {
  const { env = {} } = readJson(usersFile('settings.json'));
  const clouds = Object.entries(CLOUDS).flatMap(([name, variables]) =>
    ({ ...process.env, ...env })[name] ? [variables] : [],
  );
  const wanted = [CONNECTION, ...clouds];
  return Object.assign(pickVariables(...wanted), ...wanted.map((names) => fieldsMatching(names, env)));
}

export function claudeKeys(): string[] {
  const { env = {} } = readJson(usersFile('settings.json'));
  const { primaryApiKey, mcpServers } = account();
  const headers = connection().ANTHROPIC_CUSTOM_HEADERS?.split('\n') ?? [];
  return [
    ...keysInData([readJson(usersFile(CREDENTIALS)), mcpServers, { apiKey: primaryApiKey }]),
    ...Object.keys(env).flatMap((name) => (isKeyVariable(name) ? [String(env[name])] : [])),
    ...keysInData(Object.fromEntries(headers.map((header) => header.split(/: */, 2)))),
  ];
}

function usersFile(name: string): string {
  return join(usersFolder('CLAUDE_CONFIG_DIR', '.claude'), name);
}

/** This file also holds the user's history, so only fields of it are ever copied. */
function account(): Json {
  return readJson(process.env.CLAUDE_CONFIG_DIR ? usersFile('.claude.json') : join(homedir(), '.claude.json'));
}
