import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, needs, scratch, shell } from '@benchpipe/testing';
import { pathWithout } from '@benchpipe/testing/machine';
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

/** Has an agent run `script`, and returns its workspace with a way to read the history there. */
async function built(t, script, flags = '', env = {}) {
  const { stdout, stderr } = await shell(
    `bench-prompt flip-match --mode build --model a/x | bench-collect --api-key-env MY_KEY --agent-command "$AGENT" ${flags}`,
    { cwd: scratch(t), env: { MY_KEY: KEY, AGENT: `set -e; ${script}`, ...env } },
  );
  const { status, workspace } = JSON.parse(stdout).attempt;
  t.equal(status, 'ok', 'the agent did all of it', { stderr });
  const read = (path) => readFileSync(join(workspace, path), 'utf8');
  return { workspace, stderr, read, has: (path) => existsSync(join(workspace, path)) };
}

const commit = (text) => `echo "${text}" > a.txt; git add a.txt; git commit -qm Work`;

t.test('a key that was committed and packed goes with the history, and the files stay', needs('bwrap'), async (t) => {
  const script = `${commit('$MY_KEY')}; ${commit('clean')}; git gc -q
    git clone -q --bare --no-local . copy; echo notes > copy/notes.txt
    mkdir -p objects/pack; echo level > objects/pack/one.pack`;
  const { has, read, stderr } = await built(t, script);
  t.same(['.git', 'copy/objects/pack'].filter(has), []);
  t.same(['a.txt', 'copy/notes.txt', 'objects/pack/one.pack'].map(read), ['clean\n', 'notes\n', 'level\n']);
  t.match(stderr, 'wrote a key');
});

t.test('a packed history without a key stays, but for a pack that was left half made', needs('bwrap'), async (t) => {
  const script = `${commit('clean')}; git gc -q; cp .git/objects/pack/*.pack .git/objects/pack/tmp_pack_a1B2c3`;
  const { workspace, has, stderr } = await built(t, script);
  t.equal((await shell('git log --format=%s', { cwd: workspace })).stdout, 'Work\nStart');
  t.notOk(has('.git/objects/pack/tmp_pack_a1B2c3'));
  t.notMatch(stderr, 'removed');
});

t.test('a packed history that cannot be searched is not kept', async (t) => {
  const packed = `${commit('clean')}; git gc -q`;
  const isDropped = async (t, run) => {
    const { has, read, stderr } = await run;
    t.same([has('.git'), read('a.txt')], [false, 'clean\n']);
    t.match(stderr, 'could not search it');
  };
  await t.test('with broken settings', needs('bwrap'), (t) =>
    isDropped(t, built(t, `${packed}; echo [ > .git/config`)),
  );
  await t.test('with no sandbox for git', needs('bwrap'), (t) =>
    isDropped(t, built(t, packed, '--no-sandbox', { PATH: pathWithout(t, 'bwrap') })),
  );
});

t.test(
  "a board keeps none of its builders' commits, from a finished task or a stopped one",
  needs('bwrap'),
  async (t) => {
    const tasks = ['a', 'b'].map((id, at) => ({ id, wave: at + 1, build: 'Go', files: [`${id}.txt`], test: 'true' }));
    const cwd = scratch(t, { 'g.json': JSON.stringify({ tasks }) });
    const AGENT = `echo "$MY_KEY" > $BENCH_TASK.txt; git add -A; git commit -qm "With $MY_KEY"
    git repack -qad; echo packed $?; test $BENCH_TASK = a || exit 127`;
    const { stdout } = await shell(
      'bench-board run g.json --model a/y --no-inject-fault --pass-env MY_KEY --agent-command "$AGENT"',
      { cwd, env: { MY_KEY: KEY, AGENT } },
    );
    const { attempt, board } = JSON.parse(stdout);
    t.match(board, { outcome: 'stopped', complete: 1 });
    const inWorkspace = async (script) => (await shell(script, { cwd: attempt.workspace })).stdout;
    t.match(await inWorkspace('cat ../transcripts/*'), /packed 0.*packed 0/s);
    const objects = await inWorkspace('git cat-file --batch-all-objects --batch');
    t.same([objects.includes('Merge task a'), objects.includes(KEY)], [true, false]);
    t.same(filesHolding(cwd, new RegExp(KEY)), []);
    t.equal(await inWorkspace('cat a.txt ../worktrees/2-b/b.txt'), '[key removed]\n[key removed]');
    t.equal(await inWorkspace('git -C ../worktrees/2-b status --short'), 'A  b.txt');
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
