import { type CheckResult, fail, pass } from '../check-result.ts';
import type { PlanSubmission } from './submission.ts';

const SMOKE_LIST =
  /\b(smoke|manual)\b[^.;:|\n]{0,30}\b(check[- ]?)?list\b|\bcheck[- ]?list\b[^.;:|\n]{0,30}\b(smoke|manual|by hand)/i;
/** Enough in the task that writes the README, where it can mean nothing else. */
const ANY_LIST = /\bcheck[- ]?list\b|\bsmoke\b|\bmanual (test|check|verification|QA|steps)/i;
const LEFT_OUT = /\b(no|not|without|skips?|omits?)( (a|an|the|any|include|need))* (?=manual|smoke|check)[^.;\n]*/gi;
const QUOTED = 100;

/** The plan holds a manual smoke checklist, or has the README's task write one. */
export function planChecklist({ text, tasks }: PlanSubmission): CheckResult {
  const ofReadme = tasks.filter((task) => /readme/i.test(task.text)).map((task) => task.text);
  const line = lineWith(SMOKE_LIST, text) ?? lineWith(ANY_LIST, ofReadme.join('\n'));
  return line
    ? pass(`"${line.trim().slice(0, QUOTED)}"`)
    : fail('the plan has no manual smoke checklist, and no task writes one');
}

function lineWith(pattern: RegExp, text: string): string | undefined {
  return text.split('\n').find((line) => pattern.test(line.replace(LEFT_OUT, '')));
}
