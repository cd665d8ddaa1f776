import { stripVTControlCharacters } from 'node:util';
import { awakeMs, type Ran } from '@benchpipe/processes';
import { type CheckResult, fail, pass, unknown } from '../check-result.ts';
import { runTests } from '../running/run-tests.ts';
import type { Submission } from '../submission/submission.ts';
import { type Mutant, modulesOf, mutantsOf, SOURCE_THREW } from './mutants.ts';
import { topicsOf } from './topics.ts';

/** Broken source may loop for ever, and that proves nothing, so it gets a few times what the sound source took. */
const MUTANT_PATIENCE = { times: 4, atLeastMs: 10_000 };
const CRASH = /\b(Type|Range|Reference|Syntax|Transform)Error\b|heap out of memory/;
const DENIED = /ERR_ACCESS_DENIED|Access to this API has been restricted/;
const NEEDS_SANDBOX = 'the tests start a process or reach outside their copy, which needs a sandbox to be run safely';
const NO_SOURCE = 'there is no source for the tests to test';

const baselines = new WeakMap<Submission, Promise<Ran & { ms: number }>>();

export async function testsPass(submission: Submission): Promise<CheckResult> {
  const { ok, output, ending } = await baselineOf(submission);
  const passed = /^[#ℹ] pass (\d+)$/m.exec(output)?.[1];
  if (ok) return pass(`the test command exited with 0${passed ? `, ${passed} passing` : ''}`);
  if (DENIED.test(output)) return unknown(NEEDS_SANDBOX);
  return fail([`the test command ${ending}`, gistOf(output)].filter(Boolean).join(': '));
}

export async function testsAssert(submission: Submission): Promise<CheckResult> {
  const obstacle = await obstacleToMutants(submission);
  if (obstacle) return obstacle;
  const mutants = mutantsOf(await modulesOf(submission));
  const caught = await firstCaught(submission, mutants);
  if (caught) return pass(`the tests fail with ${caught.fault} in the source`);
  return fail(mutants.length > 0 ? `no assertion caught ${faultsOf(mutants)}` : NO_SOURCE);
}

export async function testsCover(submission: Submission): Promise<CheckResult> {
  const { deck } = submission.layout;
  if (!deck) return unknown('the suite has no workspace.deck');
  const obstacle = await obstacleToMutants(submission);
  if (obstacle) return obstacle;
  const modules = await modulesOf(submission);
  if (modules.size === 0) return fail(NO_SOURCE);
  const found: Record<'caught' | 'missed' | 'untried', string[]> = { caught: [], missed: [], untried: [] };
  for (const [topic, mutants] of Object.entries(topicsOf(modules, deck))) {
    const caught = await firstCaught(submission, mutants);
    if (caught) found.caught.push(caught.fault);
    else if (mutants.length > 0) found.missed.push(`${topic} has no test: no assertion caught ${faultsOf(mutants)}`);
    else found.untried.push(topic);
  }
  if (found.missed.length > 0) return fail(found.missed.join('; '));
  if (found.untried.length > 0) return unknown(`no way was found to break ${found.untried.join(' or ')} in the source`);
  return pass(`the tests fail with each of ${found.caught.join(', ')}`);
}

/** Tests that fail as they stand are no obstacle: they count if a planted fault makes more of their assertions fail. */
async function obstacleToMutants(submission: Submission): Promise<CheckResult | undefined> {
  const sound = await baselineOf(submission);
  if (sound.ok) return undefined;
  if (DENIED.test(sound.output)) return unknown(NEEDS_SANDBOX);
  if (sound.stopped) return fail(`the test command ${sound.ending}`);
  const someRan = failedAssertions(sound) > 0 || /^[#ℹ] pass [1-9]/m.test(sound.output);
  return someRan ? undefined : fail(`the tests do not run: ${gistOf(sound.output)}`);
}

async function firstCaught(submission: Submission, mutants: Mutant[]): Promise<Mutant | undefined> {
  const sound = await baselineOf(submission);
  const timeoutMs = Math.min(
    submission.timeoutMs,
    Math.max(MUTANT_PATIENCE.atLeastMs, sound.ms * MUTANT_PATIENCE.times),
  );
  for (const mutant of mutants) {
    const files = new Map<string, Buffer | string>([...submission.files, ...mutant.modules]);
    if (noticed(sound, await runTests({ ...submission, timeoutMs }, files))) return mutant;
  }
  return undefined;
}

function faultsOf(mutants: Mutant[]): string {
  return mutants.map(({ fault }) => fault).join(', ');
}

function baselineOf(submission: Submission): Promise<Ran & { ms: number }> {
  const start = awakeMs();
  const baseline =
    baselines.get(submission) ??
    runTests(submission, submission.files).then((ran) => ({ ...ran, ms: awakeMs() - start }));
  baselines.set(submission, baseline);
  return baseline;
}

/** A test notices by an assertion, or by an error of its own making. A crash takes no looking. */
function noticed(sound: Ran, broken: Ran): boolean {
  if (broken.ok) return false;
  if (failedAssertions(broken) > failedAssertions(sound)) return true;
  return sound.ok && !broken.stopped && !CRASH.test(broken.output) && !broken.output.includes(SOURCE_THREW);
}

function failedAssertions({ output }: Ran): number {
  return output.split('ERR_ASSERTION').length - 1;
}

/** What a person, or a builder on a board, needs of a failed run: all but the passes, timings and stacks. */
function gistOf(output: string): string {
  const noise =
    /^(TAP version|ok \d|✔|1\.\.\d|---$|\.\.\.$|(duration_ms|type|failureType|stack|location|exitCode|signal):|[#ℹ] (Subtest|tests|suites|pass|fail|cancelled|skipped|todo|duration_ms)\b)|\bnode:|node_modules/;
  return stripVTControlCharacters(output.slice(0, 100_000))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !noise.test(line))
    .map((line) => line.replace(/^# ?/, ''))
    .join(' ')
    .slice(0, 1200);
}
