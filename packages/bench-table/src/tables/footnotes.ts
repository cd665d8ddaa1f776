import { RUBRIC_ROWS, RUBRIC_TITLES } from '@benchpipe/scoring';
import { distinct, groupBy, naturalOrder } from '../model/collections.ts';
import type { Row, Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { ABSENT, counted } from './words.ts';

const MOST_ERRORS_QUOTED = 10;

/** What a reader must know to read a section's table rightly. Each note appears only where it applies. */
export function footnotes({ kind, rows, repeats }: Section, cost: CostBasis): string[] {
  const runs = rows.flatMap((row) => row.runs);
  const rounds = distinct(runs.map(({ subject }) => subject.tag)).sort(naturalOrder);
  const repeated = kind !== 'tournament' && rows.some(({ trials }) => trials.length > 1);
  const asked = rows.filter(({ score, subject }) => score && subject.source === undefined);
  const unpriced = runs.filter(({ result, costUsd }) => result.status !== 'error' && costUsd === undefined).length;
  const notes = [
    repeated && 'Points are the mean over trials, and other figures the median.',
    rows.some((row) => row.tooClose) && '≈ Too close to call: chance could explain the gap to a neighbouring row.',
    kind !== 'tournament' && !repeated && asked.length > 1 && 'One try each: another could change the order.',
    rows.some(({ score }) => score?.unknown) &&
      'Unknown: the verifier could not see. It is never held against a model.' +
        (repeated && kind === 'checks'
          ? ' An undecided run has an unknown and no failure, and is in no pass rate.'
          : ''),
    rows.some(({ rubric }) => rubric && RUBRIC_ROWS.some((name) => !rubric[name])) &&
      `${ABSENT} in a rubric column: not exercised, and left out of the maximum.`,
    ...rows.flatMap(overrideNotes),
    rows.some(({ setup }) => setup) && 'Setup: these rows were run under different conditions, and are not pooled.',
    kind !== 'tournament' &&
      rounds.length > 1 &&
      `Covers ${rounds.length} rounds, from ${rounds[0]} to ${rounds.at(-1)}.`,
    repeats > 0 && `${counted(repeats, 'record')} gave way to another with the same id.`,
    unpriced > 0 &&
      (cost === 'list' ||
        rows.some(
          (row) =>
            row.costUsd !== undefined &&
            row.runs.some((run) => run.costUsd === undefined && run.result.status !== 'error'),
        )) &&
      `No ${cost === 'list' ? 'list price' : 'cost'} is known for ${counted(unpriced, 'run')}, which costs leave out.`,
    ...errorNotes(rows),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function overrideNotes({ title, rubric }: Row): string[] {
  return RUBRIC_ROWS.filter((name) => rubric?.[name]?.overridden).map((name) => {
    const reason = rubric?.[name]?.reason;
    return `* Override: ${RUBRIC_TITLES[name]} of ${title} was set by a person${reason ? `: ${reason}` : '.'}`;
  });
}

function errorNotes(rows: Row[]): string[] {
  const notes = rows.flatMap(({ title, runs }) => {
    const errors = runs.filter(({ result }) => result.outcome === 'error');
    return [...groupBy(errors, ({ reason }) => reason)].map(
      ([reason = 'no reason was given', { length }]) =>
        `Not scored, ${counted(length, 'error')} of ${title}: ${reason}`,
    );
  });
  const more = notes.length - MOST_ERRORS_QUOTED;
  return more > 0 ? [...notes.slice(0, MOST_ERRORS_QUOTED), `And ${counted(more, 'other error message')}.`] : notes;
}
