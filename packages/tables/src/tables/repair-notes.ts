import { distinct } from '../model/collections.ts';
import { describeConditions, differences } from '../model/conditions.ts';
import type { Row, Section } from '../model/report.ts';
import { counted } from './words.ts';

/** What a reader must know about a section's repairs. */
export function repairNotes({ rows, round }: Section): (string | false)[] {
  const repairs = rows.flatMap(({ repaired }) => repaired?.repairs ?? []);
  const last = repairs.reduce((most, repair) => Math.max(most, repair.round ?? 0), 0);
  const isPriced = repairs.some(({ costUsd }) => costUsd !== undefined);
  const unverified = repairs.filter(({ result }) => result.outcome === 'unverified').length;
  return [
    round !== undefined &&
      'These are repairs whose earlier round is not among the records. Add it to see both in one row.',
    repairs.length > 0 &&
      `After repair: the score once the model had been told its faults, up to round ${last}. Ranks go by the first try.`,
    isPriced && "Repair cost: all of a row's repairs together.",
    unverified > 0 && `After repair leaves out ${counted(unverified, 'repair')} that nobody verified.`,
    ...rows.flatMap(unlikeNotes),
  ];
}

function unlikeNotes({ title, runs }: Row): string[] {
  const notes = runs.flatMap(({ subject, result, repairs = [] }) =>
    repairs.map(({ subject: { conditions }, result: { score } }) => {
      if (score && result.score && score.strict !== result.score.strict)
        return `After repair leaves out a repair of ${title}, since only one of the rounds was scored with --strict.`;
      const names = differences(conditions, subject.conditions);
      if (names.length === 0) return undefined;
      return `${title} was repaired under another setup than its first try: ${describeConditions(conditions, names) || 'the default'}.`;
    }),
  );
  return distinct(notes);
}
