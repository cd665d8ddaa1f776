import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, root, scratch, shell } from '@benchpipe/testing';
import t from 'tap';

const EXAMPLE = join(root, 'examples/flip-match');
const PLAN = 'documentation/plans/bench-flip-match.md';

/** Copies from `source` the files that its brief says it owns. In plan mode, it runs `plan`. */
const agent = (source, plan) => `
  if [ -z "$BENCH_TASK" ]; then mkdir -p documentation/plans; ${plan}; exit; fi
  for file in $(sed -n 's/^- \\(sandbox[^ ]*\\)$/\\1/p' "$BENCH_PROMPT_FILE"); do
    mkdir -p "$(dirname "$file")"; cp "${source}/$file" "$file"
  done`;

async function collect(cwd, asked, command, flags = '') {
  const script = `bench-prompt ${asked} --model example/steady | bench-collect --agent-command "$AGENT" --share ${EXAMPLE} --share . --retries 0 ${flags}`;
  const { stdout, ...rest } = await shell(script, { cwd, env: { AGENT: command } });
  return { ...rest, ...Object.fromEntries(fromJsonLines(stdout).map((record) => [record.mode, record])) };
}

t.test("the board runs the model's own plan once it has passed, and is stored", async (t) => {
  const cwd = scratch(t);
  const args = [cwd, 'flip-match --mode plan --mode orchestrate', agent(EXAMPLE, `cp ${EXAMPLE}/${PLAN} ${PLAN}`)];
  const { orchestrate, stderr } = await collect(...args);
  t.match(
    orchestrate.board,
    { plan: 'own', outcome: 'passed', complete: 6, retries: 0, fault: { taskId: 'W1-A', mended: true } },
    { stderr },
  );
  t.same(
    orchestrate.checks.map(({ by, status }) => `${by} ${status}`),
    Array(9).fill('board pass'),
  );
  const log = readFileSync(orchestrate.board.log, 'utf8');
  t.match(log, 'deck-has-pairs failed: createDeck() gave 8 cards: 2 of A, 2 of B, 4 of C');
  t.same((await collect(...args)).orchestrate, orchestrate);
  t.equal(readFileSync(orchestrate.board.log, 'utf8'), log);
});

t.test('Reaction Tap, on the reference plan or a named one', async (t) => {
  const cwd = scratch(t, {
    'sandbox/bench-reaction-tap/game.ts':
      "const b: HTMLElement = document.querySelector('button')!; b.onclick = () => { b.textContent = 'Wait'; };",
    'sandbox/bench-reaction-tap/index.html': '<button>Start</button><script type="module" src="game.ts"></script>',
    'sandbox/bench-reaction-tap/README.md': 'Open index.html.',
    'mine.md': '## W1-A All of it\nBuild: `game.ts`\nTest: look\n## W2-A Page\nBuild: `index.html`\nTest: look\n',
  });
  const asked = 'reaction-tap --mode plan --mode orchestrate';
  const poor = agent(cwd, 'echo "I have a plan" > documentation/plans/bench-reaction-tap.md');
  t.match(await collect(cwd, asked, poor, '--no-inject-fault'), {
    stderr: /runs the reference plan.*did not pass plan-tasks/,
    orchestrate: { board: { plan: 'reference', outcome: 'passed', complete: 3, failedTests: 0 } },
  });
  t.match(await collect(cwd, 'reaction-tap --mode orchestrate', poor, '--plan mine.md'), {
    orchestrate: { board: { plan: 'named', outcome: 'passed', complete: 2, fault: { mended: true } } },
  });
  t.match(await collect(cwd, asked, 'no-such-agent'), {
    exitCode: 3,
    orchestrate: { attempt: { status: 'error', error: 'waiting for its plan' } },
  });
});
