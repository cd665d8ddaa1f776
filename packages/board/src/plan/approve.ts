import { InputError } from '@benchpipe/io';
import type { Suite } from '@benchpipe/records';
import { checksFor } from '@benchpipe/suites';
import { checkWork, type Place, readPlanText } from '@benchpipe/workspaces';
import { markdownGraph } from './markdown.ts';
import { type Plan, runnable } from './plan.ts';

/** The plan that a model left in `workspace`, if it passes the suite's plan checks and can be run. Otherwise, why not. */
export async function approvedPlan(workspace: string, suite: Suite): Promise<Plan | string> {
  const layout = suite.workspace;
  const ids = checksFor(suite, 'plan', 'files').flatMap(({ id, advisory }) => (advisory ? [] : [id]));
  if (!layout || ids.length === 0) return `${suite.name} has no plan checks`;
  const place: Place = { kind: 'workspace', path: workspace };
  const unmet = (await checkWork(place, layout, ids)).filter(({ status }) => status !== 'pass');
  if (unmet.length > 0) return `it did not pass ${unmet.map(({ id }) => id).join(', ')}`;
  try {
    const where = layout.planFile ?? 'the plan';
    return runnable(markdownGraph((await readPlanText(place, layout)).text, where, layout), 'own', where, suite);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
