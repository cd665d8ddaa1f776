// The real claude, codex and opencode in the tools. Each has its own tests in packages/agents.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { outline, SOLVE, setUp, UNATTENDED } from '../packages/bench-aoc/test/helpers.ts';
import { resultOf, task } from '../packages/bench-board/test/boards.ts';
import { fromJsonLines, scratch, toJsonLines } from '../packages/testing/src/index.ts';
import { becomeOrdinaryUser, installAgent, KEY, logIn } from '../packages/testing/src/real-agents.ts';
import { bash } from '../packages/testing/src/scripted-model.ts';

const bins = {};
for (const agent of ['claude', 'codex', 'opencode']) bins[agent] = await installAgent(agent);
becomeOrdinaryUser();

/** With the made-up user's environment, which `shell` would not have. */
const run = (script, cwd) => execa('bash', ['-o', 'pipefail', '-c', script], { cwd, stdin: 'ignore', reject: false });

for (const [agent, bin] of Object.entries(bins)) {
  await t.test(agent, async (t) => {
    const { requests, named } = await logIn(t, agent, bin, {
      builder: [bash(`echo good >> a.txt; echo ${KEY}`)],
      solver: [bash(SOLVE)],
    });
    const flags = `--agent ${agent} --price 3,15`;
    const cwd = scratch(t, { 'graph.json': JSON.stringify({ tasks: [task('a', 1)] }) });

    const pipeline = `bench-prompt flip-match --mode plan --model ${named('builder')} --effort high |
      bench-collect ${flags} --budget 5 | bench-verify-files | bench-score | tee results.jsonl | bench-table`;
    const table = await run(pipeline, cwd);
    const results = readFileSync(join(cwd, 'results.jsonl'), 'utf8');
    const record = JSON.parse(results);
    t.match(record.attempt, { status: 'ok', agent, effort: 'high', costUsd: 0.009, sandbox: true });
    t.match(table, { exitCode: 0, stdout: '$0.0090' });
    const beside = toJsonLines([record, { ...record, id: 'other', attempt: { ...record.attempt, agent: 'pi' } }]);
    const { stdout: compared } = await execa('bench-table', ['--partial'], { input: beside });
    t.match(compared, new RegExp(`builder.*\\b${agent}\\b`), 'a table tells its runs from those of pi');
    t.notMatch(results + table.stderr, KEY);
    await run(pipeline, cwd);
    t.equal(requests.length, 2, 'the same command pays for nothing again');

    const repair = await run(`bench-prompt --repair results.jsonl | bench-collect ${flags}`, cwd);
    const { attempt: mended } = JSON.parse(repair.stdout);
    t.match(mended, { status: 'ok', tokens: { input: 2000 }, costUsd: 0.009 }, 'a repair counts only its own turn');
    t.match(JSON.stringify(requests[2].body), 'echo good', 'it has the conversation');
    const rounds = [record.attempt, mended].map(({ workspace }) => readFileSync(join(workspace, 'a.txt'), 'utf8'));
    t.same(rounds, ['good\n', 'good\ngood\n'], 'and works in a copy');

    const board = await run(`bench-board run graph.json ${flags} --model ${named('builder')} --no-inject-fault`, cwd);
    t.match(resultOf(board), {
      exitCode: 0,
      valid: true,
      attempt: { status: 'ok', agent, costUsd: 0.009, tokens: { input: 2000, cached: 800, reasoning: 60 } },
    });

    const { work } = setUp(t);
    const tournament = `bench-aoc ${UNATTENDED.join(' ')} --days 1 ${flags}`;
    t.match(await run(tournament, work), { exitCode: 2, stderr: `name the models for ${agent} with --model` });
    const { stdout } = await run(`${tournament} --model ${named('solver')}`, work);
    t.same(outline(stdout), [`D1P1 ${named('solver')} ok pass`, `D1P2 ${named('solver')} ok pass`]);
    t.match(fromJsonLines(stdout)[1].attempt, { agent, effort: 'low', costUsd: 0.009 });
    t.match(
      JSON.stringify(requests.at(-1).body),
      /PART_1\.description.*PART_2\.description/,
      'part 2 continues the conversation',
    );
  });
}
