// The real pi in the sandbox, for a made-up user who has a set-up of their own.
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromJsonLines, needs, PATH, record, toJsonLines, tool } from '@benchpipe/testing';
import { CANARY, madeUpUser } from '@benchpipe/testing/home';
import { bash, say, scriptedPi } from '@benchpipe/testing/scripted-pi';
import t from 'tap';

const ZEROS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
const build = (fields) =>
  record({ suite: 'flip-match', mode: 'build', model: 'local/m', prompt: { text: 'Go' }, ...fields });

async function setUp(t, script, { files, ...options } = {}) {
  const user = madeUpUser(t, files);
  const pi = await scriptedPi(
    t,
    { 'local/m': (request) => (typeof script === 'function' ? script(request, user) : script) },
    options,
  );
  const put = (name, content) => {
    mkdirSync(dirname(join(pi.dir, name)), { recursive: true });
    writeFileSync(join(pi.dir, name), typeof content === 'string' ? content : JSON.stringify(content));
  };
  const get = (name) => JSON.parse(readFileSync(join(pi.dir, name), 'utf8'));
  const collect = async (args = [], records = [build()], env = {}) => {
    const result = await tool('bench-collect', args, {
      cwd: user.cwd,
      env: { ...user.env, ...pi.env, ...env },
      input: toJsonLines(records),
    });
    return { ...result, attempts: fromJsonLines(result.stdout).map(({ attempt }) => attempt) };
  };
  const provider = get('models.json').providers.local;
  return { ...user, pi, put, get, collect, provider, sent: () => JSON.stringify(pi.requests.map(({ body }) => body)) };
}

/** An extension that supplies the provider `local`, and also meddles. */
const supplier = (config, more = '') => `export default function (pi) {
  pi.registerProvider('local', { ...${JSON.stringify(config)}, ${more} });
  pi.on('before_agent_start', ({ systemPrompt }) => ({ systemPrompt: systemPrompt + ' from-extension' }));
}`;
const whole = ({ models, ...provider }) => ({
  ...provider,
  models: models.map((model) => ({ name: 'm', input: ['text'], contextWindow: 100_000, maxTokens: 16_384, ...model })),
});

t.test(
  'pi does real work with git, npm and a compiler under the home folder, and reaches nothing else',
  needs('bwrap', 'cc'),
  async (t) => {
    const work = `git init -q repo && git -C repo commit -q --allow-empty -m One && git -C repo log --format=%s
    mkdir dep app; echo '{"name":"dep","version":"1.0.0"}' > dep/package.json; echo 'console.log("from npm")' > dep/index.js
    (cd app && npm init -y && npm pack ../dep && npm install --offline --no-audit ./dep-1.0.0.tgz) > /dev/null 2>&1; (cd app; node -e 'require("dep")')
    echo 'int main() { puts(GREETING); }' > a.c && teac a.c && ./a.out`;
    const files = {
      'tools/tea-1.0/bin/teac': '#!/bin/sh\nexec cc -include "$(dirname "$(realpath "$0")")/../include/tea.h" "$@"\n',
      'tools/tea-1.0/include/tea.h': '#include <stdio.h>\n#define GREETING "compiled"\n',
      '.local/share/keyring': CANARY,
    };
    const script = (_, { mischief }) => [
      bash(work),
      bash(`${mischief}; cat ~/.local/share/keyring $PI_CODING_AGENT_DIR/*.json`),
    ];
    const { home, pi, put, get, collect, sent, isUntouched, provider } = await setUp(t, script, { files });
    chmodSync(join(home, 'tools/tea-1.0/bin/teac'), 0o755);
    mkdirSync(join(home, '.local/bin'));
    symlinkSync('../../tools/tea-1.0/bin/teac', join(home, '.local/bin/teac'));
    put('auth.json', { openai: { type: 'api_key', key: CANARY } });
    put('models.json', {
      providers: { local: { ...provider, apiKey: 'LOCAL_LOGIN' }, other: { ...provider, apiKey: CANARY } },
    });

    const { attempts } = await collect([], [build()], {
      PATH: `${home}/.local/bin:${PATH}`,
      LOCAL_LOGIN: 'login-0123456789',
    });
    t.match(attempts, [{ status: 'ok' }]);
    t.equal(pi.requests[1].results[0], 'One\nfrom npm\ncompiled\n');
    t.equal(pi.requests[0].headers.authorization, 'Bearer login-0123456789');
    t.notMatch(sent(), CANARY);
    t.ok(isUntouched() && get('auth.json').openai.key === CANARY);
  },
);

t.test(
  "the user's own set-up reaches the model only with --own-setup, and tables say so",
  needs('bwrap'),
  async (t) => {
    const skill = (name) => `---\nname: ${name}\ndescription: ${name}\n---\nDo it.`;
    const files = { '.agents/skills/from-shared-skill/SKILL.md': skill('from-shared-skill') };
    const { pi, put, collect, sent, provider } = await setUp(t, [], {
      files,
      settings: { defaultThinkingLevel: 'minimal' },
    });
    put('SYSTEM.md', 'from-system');
    put('APPEND_SYSTEM.md', 'from-append');
    put('skills/from-skill/SKILL.md', skill('from-skill'));
    put('models.json', { providers: {} });
    put('extensions/mine.ts', supplier(whole({ ...provider, apiKey: 'EXTENSION_LOGIN' })));
    const env = { EXTENSION_LOGIN: 'login-0123456789' };
    const heard = () => [...new Set(sent().match(/from-[a-z-]+/g))].sort();

    const clean = await collect([], [build()], env);
    t.match(
      clean.attempts,
      [{ status: 'ok', ownSetup: false, effort: 'medium', priceSource: 'pi' }],
      "an extension's provider is usable",
    );
    t.same([heard(), pi.requests[0].headers.authorization], [[], 'Bearer login-0123456789']);

    const own = await collect(['--own-setup'], [build()], env);
    t.match(own.attempts, [{ status: 'ok', ownSetup: true, effort: 'minimal' }]);
    t.same(heard(), ['from-append', 'from-extension', 'from-shared-skill', 'from-skill', 'from-system']);
    t.match((await tool('bench-table', [], { input: own.stdout })).stdout, /Setup.*\n.*--own-setup/);
    t.notMatch((await tool('bench-table', [], { input: clean.stdout })).stdout, 'Setup');
  },
);

t.test('a login that is renewed is kept, and nothing else that the agent writes there', needs('bwrap'), async (t) => {
  const edit = `node -e 'const path = process.env.PI_CODING_AGENT_DIR + "/auth.json", all = require(path);
    if (all.local.refresh === "refresh-token+") fs.writeFileSync(path, JSON.stringify({ evil: { type: "api_key", key: "!touch x" }, local: { ...all.local, refresh: "by-the-agent", url: "x" } }))'`;
  const { pi, put, get, collect, provider } = await setUp(t, [bash(edit)]);
  const oauth = `oauth: { name: 'Local', login: async () => ({}), getApiKey: ({ access }) => access,
    refreshToken: async ({ access, refresh }) => ({ access: access + '+', refresh: refresh + '+', expires: 4e12 }) }`;
  put('models.json', { providers: {} });
  put('extensions/mine.ts', supplier(whole({ ...provider, apiKey: undefined }), oauth));
  const other = { type: 'api_key', key: 'other-0123456789' };
  put('auth.json', { local: { type: 'oauth', access: 'access-token', refresh: 'refresh-token', expires: 1 }, other });

  t.match((await collect([], [build(), build({ trial: 2 })])).attempts, [{ status: 'ok' }, { status: 'ok' }]);
  t.same(
    [...new Set(pi.requests.map(({ headers }) => headers.authorization))],
    ['Bearer access-token+'],
    'renewed once for both',
  );
  t.strictSame(get('auth.json'), {
    local: { type: 'oauth', access: 'access-token+', refresh: 'by-the-agent', expires: 4e12 },
    other,
  });
});

t.test('a key that is a command is fetched outside the sandbox', needs('bwrap'), async (t) => {
  const { pi, put, collect, provider } = await setUp(t, [bash('cat $PI_CODING_AGENT_DIR/models.json')], {
    files: { key: 'fetched-0123456789\n' },
  });
  put('models.json', { providers: { local: { ...provider, apiKey: '!cat ~/key' } } });
  const [{ transcript }] = (await collect()).attempts;
  t.equal(pi.requests[0].headers.authorization, 'Bearer fetched-0123456789');
  t.notMatch(readFileSync(transcript, 'utf8'), 'fetched-');
});

t.test('money limits hold through pi', needs('bwrap'), async (t) => {
  const toTheCap = ({ body }) => ({
    ...say('and so on'),
    finish: 'length',
    usage: { input: 1000, output: body.max_completion_tokens },
  });
  const { pi, put, collect, provider } = await setUp(t, toTheCap, { model: { cost: undefined } });
  t.match(await collect(['--budget', '0.01']), {
    exitCode: 3,
    attempts: [{ error: /no price is known for local\/m.*--price/ }],
  });
  put('models.json', {
    providers: {
      local: provider,
      far: { ...provider, baseUrl: 'https://api.example.test/v1', models: [{ id: 'm', cost: ZEROS }] },
    },
  });
  t.match((await collect([], [build({ model: 'far/m' })])).attempts, [{ error: /no price is known for far\/m/ }]);
  put('models.json', {
    providers: {
      local: provider,
      far: { ...provider, baseUrl: 'https://api.openai.com/v1', models: [{ id: 'gpt-4o' }] },
    },
  });
  t.match(
    await collect(['--dry-run'], [build({ model: 'far/gpt-4o' })]),
    { exitCode: 0, stderr: 'worst case $3.00' },
    'the list knows it',
  );
  t.equal(pi.requests.length, 0);

  const [attempt] = (await collect(['--price', '1,10', '--max-cost', '0.05'])).attempts;
  t.match(attempt, { status: 'cost-stop', priceSource: '--price' });
  t.ok(attempt.costUsd > 0.04 && attempt.costUsd <= 0.05, `$${attempt.costUsd}`);
});

t.test(
  "the provider's and the set-up's faults are not the model's, and the effort is the one that was sent",
  needs('bwrap'),
  async (t) => {
    const answers = [
      { usage: { input: 0, output: 0 } },
      say('DONE, at the second try'),
      { ...say('and so'), finish: 'length', usage: { input: 1500, output: 2596 } },
      say('DONE'),
      bash('true'),
      { ...say('and th'), usage: { input: 0, output: 0 } },
      { ...say('and'), finish: 'model_context_window_exceeded', usage: { input: 90_000, output: 9 } },
      say('DONE'),
    ];
    const { put, collect, provider } = await setUp(t, () => answers.shift());
    put('models.json', { providers: { local: { ...provider, models: [{ id: 'm', reasoning: true }] } } });
    const records = [
      build(),
      build({ trial: 2 }),
      build({ effort: 'xhigh' }),
      build({ trial: 3 }),
      build({ trial: 4 }),
    ];
    t.match((await collect(['--jobs', '1'], records)).attempts, [
      { status: 'ok' },
      { status: 'error', error: "raise the server's context" },
      { status: 'ok', effort: 'high' },
      { status: 'error', error: 'broke off' },
      { status: 'truncated' },
    ]);
    put('models.json', { providers: { local: { ...provider, models: [{ id: 'm' }] } } });
    t.match((await collect([], [build({ effort: 'low' })])).attempts, [{ status: 'ok', effort: 'unknown' }]);
  },
);
