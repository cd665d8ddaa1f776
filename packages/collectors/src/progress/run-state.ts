import { formatCost, formatSeconds } from '@benchpipe/io';
import type { Progress } from '../collector.ts';

export interface RunState extends Progress {
  name: string;
  startedMs?: number;
}

/** Tokens, cost and time, as far as they are known. */
export function figures(tokens?: number, costUsd?: number, seconds?: number): string[] {
  return [
    tokens === undefined ? '' : `${String(Math.round(tokens)).replace(/\B(?=(\d{3})+$)/g, ',')} tokens`,
    costUsd === undefined ? '' : formatCost(costUsd),
    seconds === undefined ? '' : formatSeconds(seconds),
  ].filter(Boolean);
}
