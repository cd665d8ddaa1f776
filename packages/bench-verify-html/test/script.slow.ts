// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
// A user's own suite, from its file to its table.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, root, scratch, shell, tool } from '@benchpipe/testing';
import { chatServer } from '@benchpipe/testing/chat-server';
import t from 'tap';
import { checkOf, ENGINES, faultsOf, needsOf, play, verify } from './variants.ts';

const EXAMPLE = join(root, 'examples/todo-suite');
const WORKING = readFileSync(join(EXAMPLE, 'answers/working.html'), 'utf8');
const COUNTER =
  '<button onclick="this.textContent = `Count ${++localStorage.n}`">Count</button><script>localStorage.n ??= 0</script>';

/** Verifies `page` by a script with the checks `first` and `second`. */
async function runScript(t, body, page = COUNTER) {
  const dir = scratch(t, {
    'suite.yaml': 'prompt: Count.\nscript: play.js\nchecks: [first, second, no-errors]\n',
    'play.js': `export default async (page) => { const decide = page.check; decide('first', true); ${body} }`,
    'page.html': page,
  });
  const result = await verify(['--engine', 'jsdom', '--suite', join(dir, 'suite.yaml'), join(dir, 'page.html')]);
  return { ...result, faults: faultsOf(result.records[0]) };
}

for (const engine of ENGINES) {
  t.test(`${engine}: the example scores its working and its broken answer`, needsOf(engine), async (t) => {
    const { stdout, exitCode } = await shell(
      `bench-prompt ${EXAMPLE}/suite.yaml --model example/working --model example/broken |
        bench-collect --from ${EXAMPLE}/answers | bench-verify-html --jobs 1 --engine ${engine} | bench-score`,
      { cwd: scratch(t) },
    );
    const by = Object.fromEntries(fromJsonLines(stdout).map((record) => [record.model, record]));
    t.equal(exitCode, 0);
    t.match(by['example/working'].score, { points: 6, max: 6 });
    t.match(by['example/broken'].score, { points: 4, max: 6 });
    t.same(faultsOf(by['example/broken']), { 'survives-reload': 'after the reload, the list is empty' });
  });

  t.test(`${engine}: a script sees a page as a person does`, needsOf(engine), async (t) => {
    const pages = {
      'on-hover': WORKING.replace('</style>', 'li button { opacity: 0 } li:hover button { opacity: 1 }</style>'),
      'form-reloads': WORKING.replace('event.preventDefault();', ''),
      'adds-nothing': WORKING.replace(/change\(\[\.\.\.tasks.*\n.*/, ''),
    };
    const records = await play(t, pages, ['--engine', engine, '--suite', join(EXAMPLE, 'suite.yaml')]);
    t.same(faultsOf(records['on-hover']), {});
    t.same(faultsOf(records['form-reloads']), {});
    t.match(checkOf(records['adds-nothing'], 'adds-tasks'), { status: 'fail', evidence: /the list is empty$/ });
  });
}

t.test('a script goes on after a reload, on the same clock, and repeats no press', async (t) => {
  const page = `${COUNTER}<p id="p"></p><script>p.textContent = Date.now() - (localStorage.t ??= Date.now()) > 60000 ? 'later' : 'early'</script>`;
  const { faults } = await runScript(
    t,
    `await page.wait(60_000 + Math.random()); await page.press('count'); await page.reload(); await page.press('count');
     const { text } = await page.see(); console.error(text); decide('second', text === 'Count 2\\nlater', text)`,
    page,
  );
  t.same(faults, {});
});

t.test("a mistake in the script is never the page's failure", async (t) => {
  const MISTAKES = [
    ['await page.press("Count"); null.x', /threw TypeError: .*, after press\("Count"\)$/],
    ['page.press("Count"); decide("second", false)', /did not await press\("Count"\)$/],
    ['decide("second", page.see)', /not true or false$/],
    ['await page.wait("1s")', /wait takes milliseconds/],
    ['await new Promise((resolve) => setTimeout(resolve, 10))', /use page.wait/],
    [
      'await page.type(String(Date.now())); await page.reload(); decide("second", false)',
      /must not depend on the date$/,
    ],
    ['Promise.reject(new Error("stray")); await page.wait(500)', /stray/],
    ['await page.see(); for (;;);', /stopped responding after see\(\)$/],
    ['', /ended without deciding this check$/],
  ];
  for (const [body, evidence] of MISTAKES) {
    const { faults, exitCode } = await runScript(t, body);
    t.match(
      [Object.keys(faults).join(), faults.second, faults.second, exitCode],
      [/^second$/, /^unknown: the play script /, evidence, 3],
      body,
    );
  }
});

t.test('a page that hangs under a script fails', async (t) => {
  const { faults } = await runScript(
    t,
    'await page.press("Go"); decide("second", true)',
    '<button onclick="for (;;);">Go</button>',
  );
  t.same(faults, { second: 'the page stopped responding', 'no-errors': 'the page stopped responding' });
});

t.test("a script never runs in a tool's process", async (t) => {
  const { faults } = await runScript(
    t,
    'decide("second", typeof process === "undefined" && typeof document === "object")',
  );
  t.same(faults, {});
});

t.test('a changed script or weight is applied without paying again', async (t) => {
  const server = await chatServer(t, () => ({ text: `\`\`\`html\n${WORKING}\`\`\`` }));
  const dir = scratch(t);
  cpSync(EXAMPLE, dir, { recursive: true });
  const edit = (name, from, to) =>
    writeFileSync(join(dir, name), readFileSync(join(dir, name), 'utf8').replace(from, to));
  const run = async () => {
    const pipeline = `bench-prompt ./suite.yaml --model a/x | bench-collect --base-url ${server.url} | bench-verify-html --engine jsdom | bench-score`;
    return fromJsonLines((await shell(pipeline, { cwd: dir })).stdout)[0];
  };
  const first = await run();
  const paid = server.requests.length;
  edit('suite.yaml', 'weight: 2', 'weight: 5');
  edit('play.ts', 'length === 3', 'length === 4');
  const second = await run();
  t.match(
    [first.score, second.score],
    [
      { points: 6, max: 6 },
      { points: 8, max: 9 },
    ],
  );
  t.same([second.id, server.requests.length], [first.id, paid]);
});

t.test('the example type-checks against benchpipe/play', async (t) => {
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022 --types node';
  t.match(await shell(`tsc ${flags} examples/todo-suite/play.ts`, { cwd: root }), { exitCode: 0, stdout: /^$/ });
});

async function prompt(t, suite, files = {}) {
  const cwd = scratch(t, { 'my suite.yaml': suite, ...files });
  return tool('bench-prompt', ['./my suite.yaml', '--model', 'a/x'], { cwd });
}

t.test('the short spellings of a suite mean the same as the full one', async (t) => {
  const checks = [{ id: 'reacts', weight: 2 }, { id: 'no-errors' }];
  for (const spelling of [
    'player: Smoke\nchecks: [{ id: reacts, weight: 2 }, no-errors]',
    'checks:\n  - reacts: 2\n  - no-errors',
    'checks:\r\n  reacts: { weight: 2 }\r\n  no-errors:\r\n',
    'title:\nchecks: [reacts, no-errors]\nweights: { reacts: 2 }',
  ]) {
    const [record] = fromJsonLines((await prompt(t, `\ufeffprompt: Go.\n${spelling}`)).stdout);
    t.same(record.definition, { name: 'my-suite', prompt: 'Go.', player: 'smoke', checks }, spelling);
  }
});

t.test('a mistake in a suite file is named by field', async (t) => {
  const script = 'script: play.ts\nchecks: [adds]';
  for (const [suite, message, source] of [
    ['checks: [loads, { id: reacts, weight: -1 }]', /field checks\[1\].weight must be > 0/],
    ['checks: [loads, loads]', /field checks\[1\].id repeats "loads"/],
    [
      'player: memory\nchecks: [earns-coins]',
      /field checks\[0\].id is "earns-coins", which the memory player does not have; .*matches-stay/,
    ],
    ['checks: [loads]\nweights: { lods: 2 }', /field weights.lods names no check/],
    ['checks: [{ id: loads, advisory: true }]', /field checks has none that is scored/],
    ['checks: [loads]\nplayr: smoke', /field playr is not a known field/],
    ['checks: [loads]\ncolumns: [{ title: X, check: x }]', /field columns\[0\].check/],
    ['player: script\nchecks: [adds]', /field script is missing/],
    [script, /field script: .*play.ts/],
    [script, /field script: play.ts, line 2: /, '\nexport default = = 1'],
    [script, /field script: play.ts must export its function as the default/, 'export const play = () => {}'],
    [script, /field script: play.ts, line 1: .*node:fs/, 'import fs from "node:fs"; export default () => fs'],
    [
      script,
      /field checks\[0\].id is "adds", which the script never decides; there are add,/,
      'export default (page) => page.check("add", true)',
    ],
    [`player: idle\n${script}`, /field player must be script/, 'export default () => {}'],
  ]) {
    const result = await prompt(t, `prompt: Go.\n${suite}`, source && { 'play.ts': source });
    t.match(result, { exitCode: 2, stdout: /^$/, stderr: message }, String(message));
  }
});
