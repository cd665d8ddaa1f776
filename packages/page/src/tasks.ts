import { isSelector } from './idle/balance.ts';
import { playIdle } from './idle/play.ts';
import { readAfterReload } from './idle/reload.ts';
import { compareMemoryDeal, openMemory, playMemory, restartMemory } from './memory/play.ts';
import { probeSameCard, probeThirdCard } from './memory/probes.ts';
import { playReaction } from './reaction/play.ts';
import { playScript } from './script/play.ts';
import { playSmoke } from './smoke.ts';
import { leave } from './world/leaving.ts';

/** What an engine can ask of the player. Each takes its orders and returns a trace; none decides a check. */
export const tasks = {
  isSelector,
  playIdle,
  readAfterReload,
  playMemory,
  restartMemory,
  compareMemoryDeal,
  openMemory,
  probeSameCard,
  probeThirdCard,
  playReaction,
  playScript,
  playSmoke,
  leave,
};

export type Tasks = typeof tasks;
