// Arcade plays, read back from their steps.
import type { Played } from '../core/kind.ts';
import { type Noted, noteReader } from '../core/notes.ts';
import type { ArcadeNotes } from './notes.ts';

export const notes = noteReader<ArcadeNotes>();

/** So many rewards with no point for any of them are no chance. */
const FEWEST_REWARDS = { telling: 2, other: 6 };

export function notesOf<Name extends keyof ArcadeNotes>(plays: Played[], name: Name): Noted<ArcadeNotes[Name]>[] {
  return plays.flatMap(({ steps }) => notes(steps, name));
}

/** Game time from the first moment of play to the game over, or to the end of the play. */
export function lifeOf({ steps }: Played): number {
  const end = notes(steps, 'over')[0] ?? notes(steps, 'lasted')[0];
  return (end?.step.ms ?? 0) - (notes(steps, 'opened')[0]?.step.ms ?? 0);
}

/** The rewards that were seen, if there are enough of them to tell. */
export function telltales(plays: Played[]): Noted<ArcadeNotes['reward']>[] {
  const all = notesOf(plays, 'reward');
  const telling = all.filter(({ isTelling }) => isTelling);
  return telling.length >= FEWEST_REWARDS.telling ? telling : all.length >= FEWEST_REWARDS.other ? all : [];
}
