import type { Sightings } from '@benchpipe/engines';
import type { IdleTrace } from '@benchpipe/page';

export const PLAY_MS = 95_000;
export const QUIET_MS = 5000;
export const LAST_STRETCH_MS = 40_000;

/** One play of an idle game and its reload. Parts are missing where the page was stopped. */
export interface Try {
  trace?: IdleTrace;
  /** The balance after the reload; null when none was on show. */
  reloaded?: number | 'NaN' | null;
  screenshot?: string;
  seen: Sightings;
}

/** The least that the balance may be after the reload: the lower of its values at the end of play and just before. */
export function floorOf({ balance }: IdleTrace): number {
  return balance ? Math.min(Number(balance.end), Number(balance.mark.value)) || 0 : 0;
}

export function peakOf({ balance }: IdleTrace): number {
  return balance?.changes.reduce((peak, { to }) => Math.max(peak, Number(to) || 0), Number(balance.start) || 0) ?? 0;
}
