// A reaction game's play, read back from its steps.
import type { Step } from '@benchpipe/records';
import { type Noted, noteReader } from '../core/notes.ts';
import type { Load, ReactionNotes, Round } from './notes.ts';

export type PlayedLoad = Load & { rounds: Noted<Round>[] };

const notes = noteReader<ReactionNotes>();

const TIME_TOLERANCE_MS = 20;
/** A mean of several times can be rounded, but is off by no frame. */
const MEAN_TOLERANCE_MS = 6;

export function loadsIn(steps: Step[]): PlayedLoad[] {
  const starts = notes(steps, 'load');
  const placeOf = (at: number): number | undefined => starts[at] && steps.indexOf(starts[at].step);
  return starts.map((load, at) => ({ ...load, rounds: notes(steps.slice(placeOf(at), placeOf(at + 1)), 'round') }));
}

/** The loads that the checks go by: the better of the two whole plays, and the further rounds after it. */
export function countedLoads(steps: Step[]): PlayedLoad[] {
  const all = loadsIn(steps);
  const [hinted, counted] = all.filter(({ purpose }) => purpose === undefined);
  const isBetter = hinted && counted && counted.rounds.length > hinted.rounds.length && counted.rounds.every(isTimed);
  const best = counted && (isBetter || !hinted?.rounds.some(isTimed)) ? counted : hinted;
  return best ? [best, ...all.filter(({ purpose }) => purpose === 'more')] : [];
}

/** Whether the page showed this round's time. The last round of a set may show only the mean of the set. */
export function isTimed({ shown, delayMs }: Round, at: number, rounds: Round[]): boolean {
  const mean = (from: number): number =>
    rounds.slice(from, at + 1).reduce((sum, round) => sum + round.delayMs, 0) / (at + 1 - from);
  const near = (ms: number, tolerance: number): boolean =>
    shown.some((value) => value !== null && Math.abs(value - ms) <= tolerance);
  return (
    near(delayMs, TIME_TOLERANCE_MS) ||
    rounds.slice(0, Math.max(0, at - 1)).some((_, from) => near(mean(from), MEAN_TOLERANCE_MS))
  );
}
