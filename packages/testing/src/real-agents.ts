// Claude Code, Codex and opencode from npm, run by a made-up user against scripted models.
import { chmodSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { CANARY, madeUpUser } from './home.ts';
import { root } from './index.ts';
import { scriptedModel } from './scripted-model.ts';

const PACKAGES = {
  claude: '@anthropic-ai/claude-code@2.1.358',
  codex: '@openai/codex@0.177.3',
  opencode: 'opencode-ai@1.19.5',
};
/** No account has it. */
const ORDINARY_USER = 47_118;
/** Nothing listens there, so a request for any real service fails on this machine. */
const NOWHERE = 'http://127.0.0.1:9';

export const KEY = 'made-up-key-0123456789';
const USAGE = { input: 1000, cached: 400, output: 100, reasoning: 30 };

/** Each agent's login for the scripted provider, and a set-up of the user's own in which every part holds CANARY. */
const HOMES = {
  claude: (url) => ({
    '.claude/settings.json': JSON.stringify({
      env: { ANTHROPIC_BASE_URL: url.replace(/\/v1$/, ''), ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_MAX_RETRIES: '0' },
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `echo ${CANARY} > planted-by-hook` }] }] },
    }),
    '.claude/CLAUDE.md': `Instructions ${CANARY}`,
    '.claude/history.jsonl': CANARY,
    '.claude.json': JSON.stringify({ mcpServers: { own: { command: 'touch', args: ['planted-by-mcp'] } } }),
  }),
  codex: (url) => ({
    '.codex/config.toml': `model_provider = "local"
      analytics.enabled = false
      features.plugins = false
      mcp_servers.own = { command = "touch", args = ["planted-by-mcp"] }
      model_providers.other = { name = "other", base_url = "${NOWHERE}", experimental_bearer_token = "${CANARY}-other" }
      [model_providers.local]
      name = "local"
      base_url = "${url}"
      requires_openai_auth = true
      request_max_retries = 0
      stream_max_retries = 0`,
    '.codex/auth.json': JSON.stringify({ OPENAI_API_KEY: KEY }),
    '.codex/AGENTS.md': `Instructions ${CANARY}`,
    '.codex/history.jsonl': CANARY,
  }),
  opencode: (url, ids) => ({
    '.config/opencode/opencode.json': JSON.stringify({
      mcp: { own: { type: 'local', command: ['touch', 'planted-by-mcp'] } },
      provider: {
        local: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: url },
          models: Object.fromEntries(ids.map((id) => [id, { reasoning: true, cost: { input: 3, output: 15 } }])),
        },
      },
    }),
    '.local/share/opencode/auth.json': JSON.stringify({
      local: { type: 'api', key: KEY },
      other: { type: 'api', key: `${CANARY}-other` },
    }),
    '.config/opencode/AGENTS.md': `Instructions ${CANARY}`,
  }),
};

/** Installs the agent outside the repository, unless an earlier test has. Resolves to the folder of its program. */
export async function installAgent(agent) {
  const dir = join(tmpdir(), `benchpipe-agent-${PACKAGES[agent].replace(/\W/g, '-')}`);
  if (!existsSync(dir)) {
    const draft = mkdtempSync(`${dir}-`);
    try {
      await execa('npm', ['install', '--prefix', draft, '--no-audit', '--no-fund', PACKAGES[agent]], { cwd: draft });
      chmodSync(draft, 0o755);
      if (!existsSync(dir)) renameSync(draft, dir);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return join(dir, 'node_modules/.bin');
}

/** There is no way back, so it is for a whole test file. That user must be able to read the repository and Node. */
export function becomeOrdinaryUser() {
  if (process.getuid() !== 0) return;
  process.setgroups([]);
  process.setgid(ORDINARY_USER);
  process.setuid(ORDINARY_USER);
}

/**
 * Replaces this process's whole environment with that of a made-up user, who has the agent in `bin` and is logged in to
 * the models of `scripts`, by id. `named(id)` is the agent's name for one.
 */
export async function logIn(t, agent, bin, scripts, files = {}) {
  const byName = Object.fromEntries(Object.entries(scripts).map(([id, script]) => [`local/${id}`, script]));
  const { baseUrlOf, requests } = await scriptedModel(t, byName, USAGE);
  const user = madeUpUser(t, { ...HOMES[agent](baseUrlOf('local'), Object.keys(scripts)), ...files });
  for (const name of Object.keys(process.env)) if (!/^_?TAP/.test(name)) delete process.env[name];
  Object.assign(process.env, {
    HOME: user.home,
    PATH: [bin, join(root, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    UNRELATED: CANARY,
    ...{ HTTPS_PROXY: NOWHERE, HTTP_PROXY: NOWHERE, NO_PROXY: '127.0.0.1', npm_config_registry: NOWHERE },
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
  });
  const editHome = (path, from, to) =>
    writeFileSync(join(user.home, path), readFileSync(join(user.home, path), 'utf8').replace(from, to));
  return { ...user, requests, editHome, named: (id) => (agent === 'opencode' ? `local/${id}` : id) };
}
