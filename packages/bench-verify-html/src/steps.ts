// A record's plays for a person: a line a step, with runs of the same step folded and each check where it was decided.
import { plain } from '@benchpipe/io';
import type { BenchRecord, Check, Step } from '@benchpipe/records';
import { effectOf, MARKS, whatOf } from '@benchpipe/records/steps';

/** Steps in a row that did the same to the same thing. */
interface Run {
  steps: Step[];
  checks: Check[];
}

export function formatSteps({ plays = [], checks = [], source, model }: BenchRecord): string {
  const lines = plays.flatMap(({ name, steps }, play) => {
    const numbers = new Map<string, number | string>();
    const runs = runsOf(steps, (step) => checks.filter(({ at }) => at?.play === play && at.step === step));
    return [
      `${source ?? model}, play ${play + 1}${name ? ` (${name})` : ''}`,
      ...runs.flatMap((run) => linesOf(run, numbers)),
      '',
    ];
  });
  return lines.map((line) => `${plain(line).trimEnd()}\n`).join('');
}

function runsOf(steps: Step[], decidedAt: (index: number) => Check[]): Run[] {
  const runs: Run[] = [];
  for (const [index, step] of steps.entries()) {
    const checks = decidedAt(index);
    if (step.action === 'scroll' && checks.length === 0) continue;
    const run = runs.at(-1);
    if (run?.checks.length === 0 && whatOf(run.steps[0] as Step) === whatOf(step)) {
      run.steps.push(step);
      run.checks = checks;
    } else runs.push({ steps: [step], checks });
  }
  return runs;
}

function linesOf({ steps, checks }: Run, numbers: Map<string, number | string>): string[] {
  const first = steps[0] as Step;
  const effect = effectOf(steps, numbers);
  const what = `${whatOf(first)}${steps.length > 1 && first.action !== 'wait' ? ` ×${steps.length}` : ''}`;
  return [
    `${(first.ms / 1000).toFixed(2).padStart(7)} s  ${what.padEnd(36)}  ${effect}`,
    ...checks.map(({ id, status, evidence }) => `${' '.repeat(11)}${MARKS[status]} ${id}: ${evidence}`),
  ];
}
