import type { Batches, Mode } from '@benchpipe/records';
import { modesOf, tasksOf } from '@benchpipe/suites';
import { distinct, groupBy, naturalOrder } from './collections.ts';
import { describeConditions, groupAlike, joinedSetup, varying } from './conditions.ts';
import { figuresOf } from './figures.ts';
import { shortSource } from './publishable.ts';
import { ranked } from './ranks.ts';
import { afterRepair, withRepairsAttached } from './repairs.ts';
import type { Repaired, Row, Section } from './report.ts';
import type { Run } from './run.ts';
import { sum } from './statistics.ts';

type Heading = Omit<Section, 'suite' | 'tasks' | 'rows' | 'repeats' | 'missing'>;

const MODES: Mode[] = ['reply', 'plan', 'build', 'orchestrate'];

/** Sorts runs into rankings. Their order in the input decides nothing but which of two with one id is kept. */
export function sectionsOf(runs: Run[], batches?: Batches): Section[] {
  return [...groupBy(withRepairsAttached(runs), (run) => JSON.stringify(headingOf(run))).values()]
    .flatMap(byStrictness)
    .map(({ heading, members }) => {
      const asked = distinct(members.map(({ subject }) => subject.task)).sort(naturalOrder);
      const tasks = heading.kind === 'checks' && heading.task === undefined && asked.length > 0 ? asked : undefined;
      const { rows, repeats } = rowsOf(heading.kind, members, tasks);
      if (members.some(({ repairs }) => repairs?.length))
        for (const row of rows) row.repaired = repairedOf(heading.kind, row, tasks);
      const suite = members[0]?.subject.suite;
      const missing = batches?.missing(members.map(({ subject }) => subject.batch)) ?? 0;
      return { ...heading, suite, tasks, rows: ranked(rows, heading.kind, suite), repeats, missing };
    })
    .sort(
      (a, b) => naturalOrder(a.suiteName, b.suiteName) || modeOrder(a.mode, b.mode) || naturalOrder(a.title, b.title),
    );
}

/** Strict and plain scores have different maximums, so each kind gets a ranking. A run with no score is in both. */
function byStrictness(runs: [Run, ...Run[]]): { heading: Heading; members: Run[] }[] {
  const plain = headingOf(runs[0]);
  const strict: Heading = { ...plain, strict: true, key: `${plain.key} strict`, title: `${plain.title}, strict` };
  const headingFor = ({ result: { score } }: Run): Heading | undefined => score && (score.strict ? strict : plain);
  const used = distinct(runs.map(headingFor));
  return (used.length > 0 ? used : [plain]).map((heading) => ({
    heading,
    members: runs.filter((run) => (headingFor(run) ?? heading) === heading),
  }));
}

function repairedOf(kind: Section['kind'], row: Row, tasks?: string[]): Repaired {
  const runs = row.runs.map(afterRepair);
  const repairs = row.runs.flatMap((run) => run.repairs ?? []);
  const { score, counts } = figuresOf(kind, runs, tasks);
  return { score, counts, runs, repairs, costUsd: sum(repairs.map(({ costUsd }) => costUsd)) };
}

function headingOf(run: Run): Heading {
  const { round } = run;
  const first = firstRoundHeading(run);
  return round
    ? { ...first, round, key: `${first.key} round ${round}`, title: `${first.title}, round ${round}` }
    : first;
}

function firstRoundHeading({ subject, tournament, result: { score } }: Run): Heading {
  const { suiteName, suite, mode, task, tag } = subject;
  const titled = (...parts: unknown[]): string => [suite?.title ?? suiteName, ...parts.filter(Boolean)].join(', ');
  if (task !== undefined && (tournament || suite?.checks.some(({ by }) => by === 'aoc'))) {
    const contest = [tournament?.year, tournament?.language];
    return { kind: 'tournament', key: [suiteName, ...contest].join(' '), suiteName, title: titled(...contest, tag) };
  }
  if (score ? score.rubric : suite?.rubric)
    return { kind: 'rubric', key: `${suiteName} rubric ${task}`, suiteName, task, title: titled(task) };
  const offered = suite ? modesOf(suite) : ['reply'];
  const inMode = (offered[0] !== mode || (offered.length > 1 && mode !== 'reply')) && `${mode} mode`;
  if (task !== undefined && tasksOf(suite).includes(task))
    return { kind: 'checks', key: `${suiteName} ${mode}, all tasks`, suiteName, mode, title: titled(inMode) };
  return { kind: 'checks', key: `${suiteName} ${mode} ${task}`, suiteName, mode, task, title: titled(inMode, task) };
}

function rowsOf(kind: Section['kind'], runs: Run[], tasks?: string[]): Pick<Section, 'rows' | 'repeats'> {
  // Two files of one name are two entries, not two trials.
  const byModel = groupBy(runs, ({ subject }) => JSON.stringify([subject.model, subject.source]));
  const groups = [...byModel.values()].flatMap((own) => groupAlike(kind === 'tournament' ? asOneEntry(own) : own));
  const rows = groups.flatMap(({ conditions, runs: alike }) => {
    const kept = withoutRepeats(alike).sort(runOrder);
    const subject = (kept.find((run) => run.subject.label) ?? kept[0])?.subject;
    if (!subject) return [];
    const name = subject.label || subject.model;
    return [{ ...figuresOf(kind, kept, tasks), subject, name, title: name, setup: '', conditions, runs: kept }];
  });
  tellApart(rows);
  return { rows, repeats: runs.length - new Set(rows.flatMap((row) => row.runs)).size };
}

/** Each part of a tournament has a prompt of its own, and a later one may have been played under a newer release. */
function asOneEntry(runs: Run[]): Run[] {
  const setup = joinedSetup(runs.map(({ subject }) => subject.conditions));
  const effort = runs.findLast(({ subject }) => subject.conditions.effort)?.subject.conditions.effort;
  const isOneEffort = distinct(runs.map(({ subject }) => subject.conditions['effort asked'])).length === 1;
  return runs.map((run) => {
    const own = Object.entries(run.subject.conditions).filter(([name]) => !name.endsWith('prompt'));
    const conditions = { ...Object.fromEntries(own), setup, ...(isOneEffort && effort && { effort }) };
    return { ...run, subject: { ...run.subject, conditions } };
  });
}

/** The later record wins, unless it would trade a result for none. */
function withoutRepeats(runs: Run[]): Run[] {
  const latest = new Map<string, Run>();
  for (const run of runs) {
    const key = [run.id, run.trial, run.subject.mode, run.subject.task, run.subject.tag].join('\0');
    if (judged(run) || !judged(latest.get(key))) latest.set(key, run);
  }
  return [...latest.values()];
}

/** An `ok` attempt has a reason only when its verifier broke down. */
function judged(run?: Run): boolean {
  return run?.result.score !== undefined && !(run.result.status === 'ok' && run.reason);
}

function tellApart(rows: Row[]): void {
  for (const namesakes of groupBy(rows, ({ name }) => name).values()) {
    const origin = ({ subject }: Row): string => subject.source ?? subject.model;
    const origins = distinct(namesakes.map(origin));
    for (const row of namesakes) {
      if (origins.length > 1) row.name = shortSource(origin(row), origins);
      row.source = row.subject.source && shortSource(row.subject.source, origins);
    }
  }
  // A flag of the set-up is shown even where every row has it.
  // Models live at different endpoints as a matter of course. It is worth a word only when one model has two.
  const throughout = varying(rows.map((row) => row.conditions)).filter((name) => name !== 'endpoint');
  for (const namesakes of groupBy(rows, ({ name }) => name).values()) {
    const own = varying(namesakes.map((row) => row.conditions));
    for (const row of namesakes) {
      const apart = describeConditions(row.conditions, own);
      row.setup = describeConditions(row.conditions, [...throughout, ...own, 'setup']);
      row.title = apart ? `${row.name} (${apart})` : row.name;
    }
  }
}

function runOrder(a: Run, b: Run): number {
  return (
    naturalOrder(a.subject.task ?? '', b.subject.task ?? '') ||
    naturalOrder(a.subject.tag ?? '', b.subject.tag ?? '') ||
    a.trial - b.trial ||
    modeOrder(a.subject.mode, b.subject.mode) ||
    naturalOrder(a.id, b.id)
  );
}

function modeOrder(a: Mode = 'reply', b: Mode = 'reply'): number {
  return MODES.indexOf(a) - MODES.indexOf(b);
}
