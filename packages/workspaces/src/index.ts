export { checkWork, FILE_VERIFIER } from './check-work.ts';
export { namesFile } from './plan/checks.ts';
export { type PlannedTask, parsePlan } from './plan/parse.ts';
export { readPlanText } from './plan/submission.ts';
export { fingerprint } from './submission/fingerprint.ts';
export { locate } from './submission/locate.ts';
export type { Layout, Place, Running } from './submission/submission.ts';
