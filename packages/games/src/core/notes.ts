import type { Step } from '@benchpipe/records';

/** What any kind of game may note in a step's `saw`. */
export interface SharedNotes {
  search: SearchReport;
  /** The most controls that were on show at once. */
  offered: { controls: number };
  /** What a person would see at once to be wrong. */
  looks: {
    faults: string[];
    /** A control under a dialog that this play could not close. */
    neverUncovered?: string;
  };
}

export interface SearchReport {
  /** How many controls were used, and with which gestures. */
  controls: number;
  gestures: string[];
  /** What was within reach and never tried. */
  untried: string[];
  /** A hash for each way of acting that did something. */
  found?: number[];
  /** Only a play that leaves nothing out can exhaust the search. */
  thorough: boolean;
}

/** A note, with the step that holds it. */
export type Noted<Facts> = Facts & { step: Step };

/** Reads one kind of game's notes back from steps. */
export function noteReader<Notes extends Record<keyof Notes, object>>(): <Name extends keyof Notes & string>(
  steps: Step[],
  name: Name,
) => Noted<Notes[Name]>[] {
  return (steps, name) =>
    steps.flatMap((step) => {
      const facts = (step.saw as Partial<Notes> | undefined)?.[name];
      return facts ? [{ ...(facts as Notes[typeof name]), step }] : [];
    });
}

export const sharedNotes = noteReader<SharedNotes>();
