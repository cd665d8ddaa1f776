import { readFile, realpath, stat } from 'node:fs/promises';
import { isInside } from '@benchpipe/processes';
import { type Layout, type Place, planPath, textOf } from '../submission/submission.ts';
import { type PlannedTask, parsePlan } from './parse.ts';

export interface PlanSubmission {
  place: Place;
  layout: Layout;
  text: string;
  tasks: PlannedTask[];
  /** Why there is nothing to check. */
  absent?: string;
}

const PLAN_LIMIT_BYTES = 2 ** 20;

export async function readPlanSubmission(place: Place, layout: Layout): Promise<PlanSubmission> {
  const { text, absent } = await readPlanText(place, layout);
  return { place, layout, text, tasks: parsePlan(text), absent };
}

export async function readPlanText(place: Place, layout: Layout): Promise<{ text: string; absent?: string }> {
  const name = place.kind === 'plan' ? place.path : layout.planFile;
  const without = (absent: string): { text: string; absent: string } => ({ text: '', absent });
  const root = await realpath(place.path).catch(() => undefined);
  if (root === undefined) return without(`${place.path} does not exist`);
  const path = await realpath(planPath(place, layout)).catch(() => undefined);
  if (path === undefined) return without(`the workspace has no ${name}`);
  if (!isInside(path, root)) return without(`${name} is a link out of the workspace`);
  const info = await stat(path);
  if (!info.isFile()) return without(`${name} is not a plain file`);
  if (info.size > PLAN_LIMIT_BYTES) return without(`${name} is larger than the limit of 1 MB`);
  const text = textOf(await readFile(path));
  if (text.includes('\0')) return without(`${name} is not UTF-8 text; save it as UTF-8`);
  return text.trim() === '' ? without(`${name} is empty`) : { text };
}
