import { readdirSync } from 'node:fs';
import t from 'tap';
import { needs, record, root, scratch, shell, toJsonLines, tool } from '../packages/testing/src/index.ts';
import { until } from '../packages/testing/src/machine.ts';

const TOOLS = readdirSync(`${root}/bin`);
const env = { SHELL: '/bin/bash' };

/** What bash is offered at the end of `line`, by the function that the tool's own script registers. */
async function offered(line, cwd) {
  const script = `
    read -ra COMP_WORDS <<< "$LINE"; [[ $LINE == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    eval "$($COMP_WORDS --completion)"
    "$(complete -p $COMP_WORDS | awk '{ print $(NF - 1) }')"
    echo "\${COMPREPLY[*]}"`;
  const { stdout, stderr } = await shell(script, { cwd, env: { ...env, LINE: line } });
  return stdout + stderr;
}

t.test('every tool completes its flags', async (t) => {
  for (const name of TOOLS) t.equal(await offered(`${name} --vers`), '--version', name);
});

t.test('values, suites and subcommands complete, and nothing is run', async (t) => {
  const cwd = scratch(t);
  for (const [line, expected] of [
    ['bench-prompt te', 'tea-garden'],
    ['bench-prompt tea-garden ', ''],
    ['bench-prompt --models ', ''],
    ['bench-verify-html --engine ', 'auto chromium jsdom happy-dom'],
    ['bench-verify-html --no-f', '--no-fail'],
    ['bench-table --format j', 'json junit'],
    ['bench-board ', 'run check'],
    ['bench-board run quick --agent-command true --model a/x --ti', '--timeout'],
    ['bench-collect --from . --jobs ', ''],
  ]) {
    t.equal(await offered(line, cwd), expected, line);
  }
  t.strictSame(readdirSync(cwd), []);
});

t.test('the Tab key of an interactive bash completes flags and files', needs('tmux'), async (t) => {
  const socket = `${scratch(t)}/socket`;
  const cwd = scratch(t, { 'results.jsonl': '' });
  const tmux = (command) => shell(`tmux -f /dev/null -S ${socket} ${command}`, { cwd, env });
  await tmux('new-session -d -x 200 env HISTFILE= bash --norc');
  try {
    await tmux(`send-keys 'eval "$(bench-table --completion)"' Enter 'bench-table ' Tab --form Tab mark Tab`);
    const screen = async () => (await tmux('capture-pane -p')).stdout;
    t.ok(await until(async () => (await screen()).includes('bench-table results.jsonl --format markdown'), screen));
  } finally {
    await tmux('kill-server');
  }
});

t.test('a file or suite named completion is just that', async (t) => {
  const records = toJsonLines([record()]);
  const cwd = scratch(t, { completion: records, '--completion': records });
  t.equal(
    (await tool('bench-score', ['completion', '--', '--completion'], { cwd })).stdout,
    (records + records).trim(),
  );
  t.match(await tool('bench-prompt', ['completion']), { exitCode: 2, stderr: 'no suite is named "completion"' });
  t.match(await tool('bench-prompt', ['smoke', '--model', 'completion']), { stdout: '"model":"completion"' });
});
