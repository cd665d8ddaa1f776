import { stripVTControlCharacters } from 'node:util';
import { awakeMs, type Ran } from '@benchpipe/processes';
import { type CheckResult, fail, pass, unknown } from '../check-result.ts';
import { runTests } from '../running/run-tests.ts';
import type { Submission } from '../submission/submission.ts';
import { mutantsOf, SOURCE_THREW } from './mutants.ts';

/** Broken source may loop for ever, and that proves nothing, so it gets a few times what the sound source took. */
const MUTANT_PATIENCE = { times: 4, atLeastMs: 10_000 };
const CRASH = /\b(Type|Range|Reference|Syntax|Transform)Error\b|heap out of memory/;
const DENIED = /ERR_ACCESS_DENIED|Access to this API has been restricted/;
const NEEDS_SANDBOX = 'the tests start a process or reach outside their copy, which needs a sandbox to be run safely';

const baselines = new WeakMap<Submission, Promise<Ran & { ms: number }>>();

export async function testsPass(submission: Submission): Promise<CheckResult> {
  const { ok, output, ending } = await baselineOf(submission);
  const passed = /^[#ℹ] pass (\d+)$/m.exec(output)?.[1];
  if (ok) return pass(`the test command exited with 0${passed ? `, ${passed} passing` : ''}`);
  if (DENIED.test(output)) return unknown(NEEDS_SANDBOX);
  return fail([`the test command ${ending}`, gistOf(output)].filter(Boolean).join(': '));
}

/** Tests that fail as they stand still count, if a planted fault makes more of their assertions fail. */
export async function testsAssert(submission: Submission): Promise<CheckResult> {
  const sound = await baselineOf(submission);
  if (!sound.ok && DENIED.test(sound.output)) return unknown(NEEDS_SANDBOX);
  if (sound.stopped) return fail(`the test command ${sound.ending}`);
  if (!sound.ok && failedAssertions(sound) === 0 && !/^[#ℹ] pass [1-9]/m.test(sound.output)) {
    return fail(`the tests do not run: ${gistOf(sound.output)}`);
  }
  const timeoutMs = Math.min(
    submission.timeoutMs,
    Math.max(MUTANT_PATIENCE.atLeastMs, sound.ms * MUTANT_PATIENCE.times),
  );
  const missed = [];
  for await (const { fault, files } of mutantsOf(submission)) {
    const broken = await runTests({ ...submission, timeoutMs }, files);
    if (noticed(sound, broken)) return pass(`the tests fail with ${fault} in the source`);
    missed.push(fault);
  }
  return fail(
    missed.length > 0 ? `no assertion caught ${missed.join(', ')}` : 'there is no source for the tests to test',
  );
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
