import { chanceOfGap, SIGNIFICANT } from './chance.ts';
import { distinct, groupBy } from './collections.ts';
import { describeConditions, differences } from './conditions.ts';
import { type Measure, measuresOf } from './measures.ts';
import type { Movement, Row, Section } from './report.ts';
import type { Run } from './run.ts';
import { mean } from './statistics.ts';

/** One thing that is not as it was in the baseline. */
export interface Change {
  section: Section;
  /** The baseline's row, for a model that is gone. */
  row: Row;
  /** A check, a rubric row or `score`, after its mode, task or part where the row joins several. */
  what: string;
  before: string;
  after: string;
  verdict: 'regression' | 'improvement' | 'within chance' | 'advisory' | 'not compared' | 'new' | 'gone';
}

/** Gives each row its `movement`, and lists what changed. `compared` is false where no model has a rank on both sides. */
export function compareWithBaseline(
  sections: Section[],
  baseline: Section[],
): { changes: Change[]; compared: boolean } {
  let compared = false;
  const met = new Set<Row>();
  const firstTries = (all: Section[]): Section[] => all.filter(({ round }) => round === undefined);
  const changes = firstTries(sections).flatMap((section) => {
    const earlier = baseline.findLast(({ key }) => key === section.key)?.rows ?? [];
    const byModel = groupBy(earlier, ({ subject }) => subject.model);
    return section.rows.flatMap((row): Change[] => {
      const old = counterpart(row, byModel.get(row.subject.model) ?? [], section.rows);
      row.movement = old ? movementOf(old, row) : {};
      if (!old) return [{ section, row, what: 'model', before: 'absent', after: 'present', verdict: 'new' }];
      met.add(old);
      compared ||= old.rank !== undefined && row.rank !== undefined && (!section.tasks || shareTask(old, row));
      return [...unlikeSetup(old, row), ...compareRuns(old, row, section)].map((found) => ({ section, row, ...found }));
    });
  });
  const gone = firstTries(baseline).flatMap((section) =>
    section.rows
      .filter((row) => !met.has(row))
      .map((row): Change => ({ section, row, what: 'model', before: 'present', after: 'absent', verdict: 'gone' })),
  );
  return { changes: [...changes, ...gone], compared };
}

/** The names of the rows that dropped. */
export function regressions(changes: Change[]): string[] {
  return distinct(changes.filter(({ verdict }) => verdict === 'regression').map(({ row }) => row.title));
}

type Finding = Omit<Change, 'section' | 'row'>;

/** The baseline's row under the same conditions. Failing that, the only one there is, unless it has a better match. */
function counterpart(row: Row, candidates: Row[], rows: Row[]): Row | undefined {
  const alike = (a: Row, b: Row): boolean =>
    a.subject.model === b.subject.model &&
    a.subject.source === b.subject.source &&
    differences(a.conditions, b.conditions).length === 0;
  const same = candidates.find((old) => alike(old, row));
  if (same) return same;
  const unclaimed = candidates.filter((old) => !rows.some((other) => alike(old, other)));
  return unclaimed.length === 1 ? unclaimed[0] : undefined;
}

function shareTask(old: Row, row: Row): boolean {
  const decided = ({ runs }: Row): (string | undefined)[] =>
    runs
      .filter(({ result: { score } }) => score && (score.unknown ?? 0) < score.max)
      .map(({ subject }) => subject.task);
  const before = new Set(decided(old));
  return decided(row).some((task) => before.has(task));
}

/** A rank that unknowns leave open has not fallen: what was not seen harms no model. */
function movementOf({ rank, bestRank }: Row, now: Row): Movement {
  const from = { rank, bestRank };
  if (rank === undefined || now.rank === undefined || bestRank || now.bestRank) return { from };
  return { from, places: rank - now.rank };
}

function unlikeSetup(old: Row, row: Row): Finding[] {
  const names = differences(old.conditions, row.conditions);
  if (names.length === 0) return [];
  const [before, after] = [describeConditions(old.conditions, names), describeConditions(row.conditions, names)];
  return [{ what: 'setup', before: before || 'the default', after: after || 'the default', verdict: 'advisory' }];
}

function compareRuns(old: Row, row: Row, { kind, tasks }: Section): Finding[] {
  const pieceOf = ({ subject }: Run): string =>
    ({ checks: tasks ? `${subject.task}: ` : '', rubric: `${subject.mode}: `, tournament: `${subject.task}: ` })[kind];
  const [earlier, later] = [groupBy(old.runs, pieceOf), groupBy(row.runs, pieceOf)];
  return [...earlier].flatMap(([piece, before]) =>
    comparePiece(before, later.get(piece) ?? []).map((found) => ({ ...found, what: piece + found.what })),
  );
}

function comparePiece(earlier: Run[], later: Run[]): Finding[] {
  const [before, after] = [measuresOf(earlier), measuresOf(later)];
  if (before.size === 0 || after.size === 0) {
    const [was, is] = [before.get('score')?.text ?? unscored(earlier), after.get('score')?.text ?? unscored(later)];
    return was === is ? [] : [{ what: 'score', before: was, after: is, verdict: 'not compared' }];
  }
  const pairs = [...before].flatMap(([what, old]) => {
    const now = after.get(what);
    return now ? [{ what, old, now }] : [];
  });
  const once = [before, after].every((measures) => measures.get('score')?.least.length === 1);
  // Among many checks one will dip by luck, so the checks that vary at all share one allowance for chance.
  const unsteady = pairs.filter(
    ({ what, old, now }) => what !== 'score' && !now.advisory && distinct([...old.least, ...now.least]).length > 1,
  );
  return pairs
    .filter(({ old, now }) => old.text !== now.text && !same(old, now))
    .map(({ what, old, now }) => {
      const allowance = once ? 1 : SIGNIFICANT / (what === 'score' ? 1 : Math.max(1, unsteady.length));
      return { what, before: marked(old), after: marked(now), verdict: judge(old, now, allowance) };
    });
}

function marked({ text, mark = '' }: Measure): string {
  return text + mark;
}

function unscored(runs: Run[]): string {
  return runs[0]?.result.outcome ?? 'not run';
}

function same(old: Measure, now: Measure): boolean {
  return mean(old.least) === mean(now.least) && mean(old.most) === mean(now.most);
}

/** A change counts only if it would stand however the unknowns turned out. */
function judge(old: Measure, now: Measure, allowance: number): Change['verdict'] {
  if (now.advisory) return 'advisory';
  const above = (a: number[], b: number[]): boolean => (mean(a) ?? -Infinity) > (mean(b) ?? Infinity);
  if (above(old.least, now.most)) return chanceOfGap(old.least, now.most) <= allowance ? 'regression' : 'within chance';
  if (above(now.least, old.most))
    return chanceOfGap(now.least, old.most) <= allowance ? 'improvement' : 'within chance';
  return 'not compared';
}
