import type { Suite, SuiteCheck } from '../../packages/records/src/index.ts';
import { builtInSuite, builtInSuiteNames, checksFor, modesOf, tasksOf } from '../../packages/suites/src/index.ts';

const VERIFIERS = { html: 'bench-verify-html', files: 'bench-verify-files', board: 'bench-board', aoc: 'bench-aoc' };

/** The built-in suites and their checks, from the data that the tools use. */
export function suitesPage(): string {
  const suites = builtInSuiteNames().flatMap((name) => builtInSuite(name) ?? []);
  return `# Suites and checks

<!-- Written by \`npm run docs\` from packages/suites/data. -->

A suite says what to ask a model, how to play the answer, and which checks count. \`bench-prompt SUITE --text\` prints its
prompt, and \`--mode\` picks another mode than the first. To write one, see [own-suite.md](own-suite.md).

| Suite | Modes, with their points |
|---|---|
${suites.map((suite) => `| [${suite.name}](#${suite.name}) | ${pointsByMode(suite)} |`).join('\n')}

On the command line \`bench-flip-match-v1\`, the Minnow app's name for the same task, means \`flip-match\`. The wording of the
prompt is benchpipe's, so records say \`flip-match\`.

A check is \`pass\`, \`fail\` or \`unknown\`, always with evidence. An advisory check is scored only by \`bench-score --strict\`. How verdicts are
reached is in [player.md](player.md), [memory-and-reaction.md](memory-and-reaction.md) and [file-checks.md](file-checks.md).
An orchestrated run also carries the eight checks of its board's log, which are in [board.md](board.md). Points and the
rubric are in [tables.md](tables.md).

${suites.map(section).join('\n')}`;
}

function pointsByMode(suite: Suite): string {
  const total = (checks: SuiteCheck[]): number => checks.reduce((sum, check) => sum + points(check), 0);
  return modesOf(suite)
    .map((mode) => `\`${mode}\` ${total(checksFor(suite, mode))}`)
    .join(', ');
}

function section(suite: Suite): string {
  const rows = suite.checks.map((check) => {
    const { id, description, by = 'html', modes = modesOf(suite) } = check;
    return `| \`${id}\` | ${description} | ${points(check) || 'advisory'} | ${modes.join(', ')} | \`${VERIFIERS[by]}\` |`;
  });
  const tasks = tasksOf(suite).map((task) => `\`${task}\``);
  const ofTasks =
    tasks.length > 0 ? `\n\nIts tasks are ${tasks.join(', ')}. All are asked, unless \`--task\` picks some.` : '';
  return `## ${suite.name}

${suite.description}${ofTasks}

| Check | Passes when | Points | Modes | From |
|---|---|---|---|---|
${rows.join('\n')}
`;
}

function points({ advisory, weight = 1 }: SuiteCheck): number {
  return advisory ? 0 : weight;
}
