import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, scratch, shell } from '@benchpipe/testing';
import t from 'tap';
import { keysInText } from '../src/keys/find.ts';

const KEY = 'made-up-0123456789';
const TYPED = 'typed-9876543210';

const filesHolding = (dir, pattern) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => pattern.test(path + readFileSync(path, 'latin1')));

t.test(
  'a key that an agent writes into its work, or that is typed into its command, goes no further',
  needs('bwrap'),
  async (t) => {
    const cwd = scratch(t);
    const env = {
      MY_KEY: KEY,
      SUITE: JSON.stringify({
        name: 'page',
        prompt: 'Go',
        mode: 'build',
        workspace: { folder: '.' },
        checks: ['loads'],
      }),
      GRAPH: JSON.stringify({
        tasks: [{ id: 'a', wave: 1, build: 'Go', files: ['index.html'], test: 'cat index.html; false' }],
        caps: { test: 2 },
      }),
      AGENT: `TOKEN=${TYPED}; echo "<p>$MY_KEY $TOKEN placeholder</p>" | tee index.html "$BENCH_STATE_DIR/$MY_KEY"; cat "$BENCH_PROMPT_FILE"`,
      LOCAL_KEY: 'placeholder',
    };
    const { stderr } = await shell(
      `echo "$SUITE" > s.json; echo "$GRAPH" > g.json
    bench-prompt ./s.json --model a/x | bench-collect --api-key-env MY_KEY --agent-command "$AGENT" > built.jsonl
    bench-board run g.json --model a/y --pass-env MY_KEY --agent-command "$AGENT" > board.jsonl
    unset MY_KEY; bench-verify-html --engine jsdom < built.jsonl | tee results.jsonl | bench-table - board.jsonl --format html > report.html`,
      { cwd, env },
    );
    const read = (name) => readFileSync(join(cwd, name), 'utf8');
    t.match(
      JSON.parse(read('results.jsonl')).play.page,
      '<p>[key removed] [key removed] placeholder</p>',
      'a plain word is left in the work',
    );
    t.match(readFileSync(fromJsonLines(read('board.jsonl'))[0].board.log, 'utf8'), '<p>[key removed] [key removed]');
    t.same(filesHolding(cwd, new RegExp(`${KEY}|${TYPED}`)), []);
    t.notMatch(stderr, KEY);
    t.match(read('report.html'), /<dt>Agent<\/dt><dd>echo [0-9a-f]{8}</);
    t.notMatch(read('report.html'), cwd);
  },
);

t.test(
  'nor does one from a shared login, a wrapper script or a mirror, or one that was committed',
  needs('bwrap'),
  async (t) => {
    const keys = [
      'shared-0123456789',
      'script-0123456789',
      'mirror-0123456789',
      '/Abc0123456789+abcdefghijklmnopqrstuvwx',
    ];
    const script = `export MY_TOKEN=${keys[1]}; { env; cat $BENCH_LOGIN/auth.json; } > index.html; git add -A; git commit -qm Work`;
    const [cwd, mine] = [
      scratch(t),
      scratch(t, { 'login/auth.json': `{"tokens": {"access_token": "${keys[0]}"}}`, 'agent.sh': script }),
    ];
    const env = {
      BENCH_LOGIN: `${mine}/login`,
      PIP_INDEX_URL: `https://me:${keys[2]}@mirror.test`,
      AWS_SECRET_ACCESS_KEY: keys[3],
      S3_KEY: 'index.html',
    };
    const flags = `--share $BENCH_LOGIN --pass-env AWS_SECRET_ACCESS_KEY --agent-command 'sh ${mine}/agent.sh'`;
    const { stdout, stderr } = await shell(
      `bench-prompt flip-match --mode build --model a/x | bench-collect ${flags}`,
      { cwd, env },
    );
    const { workspace } = JSON.parse(stdout).attempt;
    t.equal(readFileSync(join(workspace, 'index.html'), 'utf8').split('[key removed]').length, keys.length + 1);
    t.same([filesHolding(cwd, /0123456789/), readdirSync(workspace).includes('.git')], [[], false]);
    t.match(stderr, 'wrote a key');
  },
);

t.test('keys in a command line', async (t) => {
  for (const command of [
    `API_KEY=${KEY} agent`,
    `agent --api-key ${KEY}`,
    `agent --token="${KEY}"`,
    `curl -H 'Authorization: Bearer ${KEY}'`,
    `agent --proxy http://me:${KEY}@proxy.test`,
  ]) {
    t.same(keysInText(command), [KEY], command);
  }
  t.same(keysInText('agent -k sk-or-v1-0123456789'), ['sk-or-v1-0123456789']);
  t.same(keysInText('agent --api-key "$MY_KEY" --max-tokens=$N task-runner-with-a-long-name'), []);
  t.same(keysInText(`const SAVE_KEY='tea-garden-v1', key = event.key.toLowerCase()`), [], "a game's own code");
});
