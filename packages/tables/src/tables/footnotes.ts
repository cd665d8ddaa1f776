import { RUBRIC_ROWS, RUBRIC_TITLES } from '@benchpipe/suites/points';
import { distinct, groupBy, naturalOrder } from '../model/collections.ts';
import { roundsOf } from '../model/repairs.ts';
import type { Row, Section } from '../model/report.ts';
import { type CostBasis, overruledIn } from '../model/run.ts';
import { taskFigures } from '../model/tasks.ts';
import { whichRun } from './card.ts';
import { allTooClose } from './rank-columns.ts';
import { repairNotes } from './repair-notes.ts';
import { ABSENT, counted, describeMissing, describeOverruling, OVERRIDDEN, SLEPT } from './words.ts';

type Note = string | false;

const MOST_ERRORS_QUOTED = 10;
/** With fewer on both sides, even the widest gap comes by chance too often. */
const TRIALS_TO_TELL_APART = 4;

/** What a reader must know to read a section's table rightly. Each note appears only where it applies. */
export function footnotes(section: Section, cost: CostBasis): string[] {
  const { rows } = section;
  const notes = [
    ...rankingNotes(section),
    ...repairNotes(section),
    ...poolingNotes(section),
    costNote(rows, cost),
    ...errorNotes(rows),
  ];
  return notes.filter((note) => note !== false);
}

function rankingNotes(section: Section): Note[] {
  const { kind, rows, strict, tasks = [] } = section;
  const byTrials = kind !== 'tournament';
  const repeated = byTrials && rows.some(({ trials }) => trials.length > 1);
  const asked = rows.filter(({ score, subject }) => score && subject.source === undefined);
  return [
    strict === true && 'Strict: advisory checks count too.',
    tasks.length > 1 && `Points, time and cost are added up over ${tasks.length} tasks.`,
    tasks.length === 1 && `The only task is ${tasks[0]}.`,
    rows.some((row) => row.score && tasks.some((task) => !taskFigures(row, task).score)) &&
      'A task that a model has no score for counts as unknown.',
    repeated && 'Points are the mean over trials, and other figures the median.',
    byTrials && !repeated && asked.length > 1 && 'One try each: another could change the order.',
    chanceNote(section),
    rows.some(({ movement }) => movement?.places) &&
      'Move: places gained or lost since the baseline. A model can lose one to a newcomer without getting worse.',
    rows.some(({ score }) => score?.unknown) &&
      'Unknown: the verifier could not see. It is never held against a model.',
    rows.some(({ bestRank }) => bestRank) && 'A range of ranks: the unknown checks could lift the row that far.',
    rows.some((row) => row.timeNotComparable) &&
      `${SLEPT} Not comparable: the machine slept, or the call was suspended, during a run.`,
    repeated &&
      kind === 'checks' &&
      rows.some(({ counts }) => counts.undecided > 0) &&
      'Undecided: a run with an unknown and no failure. It stays out of the pass rate.',
    rows.some(({ rubric }) => rubric && RUBRIC_ROWS.some((name) => !rubric[name])) &&
      `${ABSENT} in a rubric column: not exercised, and left out of the maximum.`,
    ...rows.flatMap((row) => [...overruledNotes(row, section), ...overrideNotes(row)]),
  ];
}

/** It speaks of ranks and not of the row above, because the page can be sorted. */
function chanceNote(section: Section): Note {
  const { rows } = section;
  if (!allTooClose(section)) {
    return (
      rows.some((row) => row.tooClose) &&
      '≈ Cannot be told apart from the model ranked just before it: chance could explain the gap.'
    );
  }
  return rows.every(({ trials }) => trials.length < TRIALS_TO_TELL_APART)
    ? `No two rows can be told apart with so few trials: chance could explain any gap. It takes ${TRIALS_TO_TELL_APART} trials a model.`
    : 'No model can be told apart from the one ranked next to it: chance could explain each gap.';
}

function poolingNotes({ rows, repeats, missing }: Section): Note[] {
  const rounds = distinct(rows.flatMap(({ runs }) => runs.map(({ subject }) => subject.tag))).sort(naturalOrder);
  return [
    missing > 0 && `${describeMissing(missing)}, so a model or a trial may be left out.`,
    rows.some(({ setup }) => setup !== rows[0]?.setup) &&
      'Setup: these rows were run under different conditions, and are not pooled.',
    rounds.length > 1 && `Covers ${rounds.length} rounds, from ${rounds[0]} to ${rounds.at(-1)}.`,
    repeats > 0 && `${counted(repeats, 'record')} gave way to another with the same id.`,
  ];
}

/** A row with no cost at all says so in its cell. One that lacks only some would look complete. */
function costNote(rows: Row[], cost: CostBasis): Note {
  const unpriced = rows
    .filter(({ costUsd }) => cost === 'list' || costUsd !== undefined)
    .flatMap(({ runs }) =>
      runs.flatMap(roundsOf).filter(({ result, costUsd }) => result.status !== 'error' && costUsd === undefined),
    );
  const what = cost === 'list' ? 'list price' : 'cost';
  return unpriced.length > 0 && `No ${what} is known for ${counted(unpriced.length, 'run')}, which costs leave out.`;
}

function overruledNotes(row: Row, section: Section): string[] {
  return row.runs.flatMap(roundsOf).flatMap((run) =>
    overruledIn(run).map((overruling) => {
      const which = [row.title, whichRun(run, row, section)].filter(Boolean).join(', ');
      return `${OVERRIDDEN} Overruled: ${overruling.check} of ${which} was ${describeOverruling(overruling)}`;
    }),
  );
}

function overrideNotes({ title, rubric }: Row): string[] {
  return RUBRIC_ROWS.filter((name) => rubric?.[name]?.overridden).map((name) => {
    const reason = rubric?.[name]?.reason;
    return `${OVERRIDDEN} Override: ${RUBRIC_TITLES[name]} of ${title} was set by a person${reason ? `: ${reason}` : '.'}`;
  });
}

function errorNotes(rows: Row[]): string[] {
  const notes = rows.flatMap(({ title, runs }) => {
    const errors = runs.flatMap(roundsOf).filter(({ result }) => result.outcome === 'error');
    return [...groupBy(errors, ({ reason }) => reason)].map(
      ([reason = 'no reason was given', { length }]) =>
        `Not scored, ${counted(length, 'error')} of ${title}: ${reason}`,
    );
  });
  const more = notes.length - MOST_ERRORS_QUOTED;
  return more > 0 ? [...notes.slice(0, MOST_ERRORS_QUOTED), `And ${counted(more, 'other error message')}.`] : notes;
}
