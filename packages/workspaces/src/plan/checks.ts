import { basename } from 'node:path';
import { type CheckResult, fail, failFor, few, pass } from '../check-result.ts';
import { readFolder } from '../submission/snapshot.ts';
import { straysIn } from '../submission/strays.ts';
import type { Layout } from '../submission/submission.ts';
import type { PlannedTask } from './parse.ts';
import type { PlanSubmission } from './submission.ts';

type Expected = NonNullable<Layout['tasks']>[number];

export function planTasks({ tasks, layout }: PlanSubmission): CheckResult {
  const { tasks: expected = [], maxTasks = Number.POSITIVE_INFINITY } = layout;
  const ids = tasks.map(({ id }) => id);
  const missing = expected.filter(({ id, optional }) => !optional && !ids.includes(id)).map(({ id }) => id);
  const found = ids.length > 0 ? `the plan has ${few(ids)}` : 'the plan has no task';
  if (missing.length > 0) return fail(`missing: ${missing.join(', ')}; ${found}`);
  if (ids.length > maxTasks) return fail(`${found}, which is more than ${maxTasks} tasks`);
  return ids.length > 0 ? pass(found) : fail(found);
}

export function planWaves(plan: PlanSubmission): CheckResult {
  return forEachTask(plan, 'each task is in its wave', ({ id, waves }, { wave }) =>
    String(waves) === wave ? [] : [`${id} is in ${waves.join(' and ') || 'no wave'}, and belongs in ${wave}`],
  );
}

/** Naming what a task needs only through another, as well as that other, changes no order and is no fault. */
export function planDependencies(plan: PlanSubmission): CheckResult {
  const reference = plan.layout.tasks ?? [];
  return forEachTask(plan, 'each task depends on what it needs', ({ id, dependsOn }, expected) => {
    const allowed = new Set(expected.dependsOn);
    for (const need of allowed)
      for (const next of reference.find((task) => task.id === need)?.dependsOn ?? []) allowed.add(next);
    return [
      ...(expected.dependsOn ?? [])
        .filter((need) => !dependsOn.includes(need))
        .map((need) => `${id} does not depend on ${need}`),
      ...dependsOn
        .filter((need) => !allowed.has(need))
        .map((need) => `${id} depends on ${need}, which it does not need`),
    ];
  });
}

export function planSpecs(plan: PlanSubmission): CheckResult {
  return forEachTask(plan, 'each task has a Build part that names its file, and a Test part', (task, { files }) => [
    ...(task.build ? [] : [`${task.id} has no Build part`]),
    ...(task.build && !files.some((file) => namesFile(task.text, file))
      ? [`${task.id} does not name ${files.join(' or ')}`]
      : []),
    ...(task.test ? [] : [`${task.id} has no Test part`]),
  ]);
}

export async function planOnly({ place, layout }: PlanSubmission): Promise<CheckResult> {
  if (place.kind === 'plan') return pass('the plan is all that was given');
  const { files, unread } = await readFolder(place.path, layout.folder);
  const inFolder = [...files.keys(), ...unread.keys()].map((path) => `${layout.folder}/${path}`);
  const code = [...inFolder, ...(await straysIn(place.path, layout))].filter(
    (path) => !/\.(md|txt|log|gitkeep)$/i.test(path),
  );
  return code.length > 0 ? fail(`it also wrote ${few(code)}`) : pass('no code was written');
}

/** `README` names README.md, and `game.test.ts` is near enough to game.test.mts. */
export function namesFile(text: string, file: string): boolean {
  return text.toLowerCase().includes(
    basename(file)
      .toLowerCase()
      .replace(/\.md$|(?<=\.test)\.\w+$/, ''),
  );
}

/** A missing task fails plan-tasks alone. The other checks judge those that are there. */
function forEachTask(
  { tasks, layout }: PlanSubmission,
  holds: string,
  problemsOf: (task: PlannedTask, expected: Expected) => string[],
): CheckResult {
  const problems = (layout.tasks ?? []).flatMap((expected) =>
    tasks.filter(({ id }) => id === expected.id).map((task) => problemsOf(task, expected)),
  );
  return problems.length > 0
    ? failFor(problems.flat(), holds)
    : fail('the plan has none of the tasks that were asked for');
}
