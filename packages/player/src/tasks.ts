import { playIdle } from './idle/play.ts';
import { readAfterReload } from './idle/reload.ts';
import { playSmoke } from './smoke.ts';
import { leave } from './world/leaving.ts';

/** What an engine can ask of the player. Each takes its orders and returns a trace; none decides a check. */
export const tasks = { playIdle, readAfterReload, playSmoke, leave };

export type Tasks = typeof tasks;
