import { existsSync } from 'node:fs';
import { reasonOf } from '@benchpipe/io';
import { DEFAULT_ACCESS } from '@benchpipe/processes';
import { type Check, lostWorkspace } from '@benchpipe/records';
import { type CheckResult, fail, unknown } from './check-result.ts';
import { deckHasPairs, shuffleChangesOrder } from './deck/deck.ts';
import { onlyListedFiles, smallModules, staysInFolder } from './files/layout.ts';
import { readmeDocuments } from './files/readme.ts';
import { inScope, sourceParses } from './files/scope.ts';
import { testsAssert, testsCover, testsPass } from './files/tests.ts';
import { planChecklist } from './plan/checklist.ts';
import { planDependencies, planOnly, planSpecs, planTasks, planWaves } from './plan/checks.ts';
import { type PlanSubmission, readPlanSubmission } from './plan/submission.ts';
import { type Layout, type Place, type Running, readSubmission, type Submission } from './submission/submission.ts';

/** Raise it when a submission could get another verdict. */
export const FILE_VERIFIER = { version: '2' };

const DEFAULT_TIMEOUT_MS = 20_000;

type Method<S> = (submission: S) => CheckResult | Promise<CheckResult>;

const FILE_CHECKS = new Map<string, Method<Submission>>([
  ['only-listed-files', onlyListedFiles],
  ['stays-in-folder', staysInFolder],
  ['deck-has-pairs', deckHasPairs],
  ['shuffle-changes-order', shuffleChangesOrder],
  ['tests-pass', testsPass],
  ['tests-assert', testsAssert],
  ['tests-cover', testsCover],
  ['readme-documents', readmeDocuments],
  ['in-scope', inScope],
  ['small-modules', smallModules],
  ['source-parses', sourceParses],
]);

const PLAN_CHECKS = new Map<string, Method<PlanSubmission>>([
  ['plan-tasks', planTasks],
  ['plan-waves', planWaves],
  ['plan-dependencies', planDependencies],
  ['plan-specs', planSpecs],
  ['plan-checklist', planChecklist],
  ['plan-only', planOnly],
]);

/** Runs the checks named by `ids`. It never throws: where the fault is ours, the check is `unknown` and says why. */
export function checkWork(
  place: Place,
  layout: Layout,
  ids: string[],
  running: Partial<Running> = {},
): Promise<Check[]> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, access = DEFAULT_ACCESS } = running;
  let work: Promise<Submission> | undefined;
  let plan: Promise<PlanSubmission> | undefined;
  const judge = async (id: string): Promise<CheckResult> => {
    if (!existsSync(place.path)) return unknown(lostWorkspace(place.path));
    const [ofFiles, ofPlan] = [FILE_CHECKS.get(id), PLAN_CHECKS.get(id)];
    if (ofFiles) {
      work ??= readSubmission(place, layout, { timeoutMs, access });
      return apply(ofFiles, await work);
    }
    if (!ofPlan) return unknown(`there is no file check named ${id}`);
    plan ??= readPlanSubmission(place, layout);
    return apply(ofPlan, await plan);
  };
  return Promise.all(
    ids.map(async (id) => ({ id, ...(await judge(id).catch((error: unknown) => unknown(reasonOf(error)))) })),
  );
}

/** No work earns nothing, not even the checks that only forbid. */
function apply<S extends { absent?: string }>(method: Method<S>, submission: S): CheckResult | Promise<CheckResult> {
  return submission.absent === undefined ? method(submission) : fail(submission.absent);
}
