export { approvedPlan } from './plan/approve.ts';
export { loadPlan, referencePlan } from './plan/load.ts';
export type { Plan } from './plan/plan.ts';
export type { Board } from './run/board.ts';
export type { Event } from './run/journal.ts';
export { planHash, runBoard } from './run-board.ts';
export { hasEnded, isBoardWithoutSetup } from './stored.ts';
