// Repairs hang on the run that they mend, so that ranks, pass rates and baselines see first tries alone.
import { groupBy } from './collections.ts';
import { differences } from './conditions.ts';
import type { Run } from './run.ts';

/** The runs that mend none of the others, each with its later rounds. That includes a repair whose parent is absent. */
export function withRepairsAttached(runs: Run[]): Run[] {
  const repairs = runs.filter(({ round }) => round !== undefined);
  if (repairs.length === 0) return runs;
  const byParent = groupBy(repairs, ({ parent }) => parent);
  const repairsOf = ({ id, attempt, round = 1 }: Run): Run[] =>
    (byParent.get(id) ?? []).filter((repair) => repair.round === round + 1 && (repair.mends ?? attempt) === attempt);
  const roundsAfter = (run: Run): Run[] => {
    const next = likeliest(repairsOf(run), run);
    return next ? [next, ...roundsAfter(next)] : [];
  };
  const attached = new Set(runs.flatMap(repairsOf));
  return runs.filter((run) => !attached.has(run)).map((run) => ({ ...run, repairs: roundsAfter(run) }));
}

/** A run and its repairs. */
export function roundsOf(run: Run): Run[] {
  return [run, ...(run.repairs ?? [])];
}

/** The round that stands at the end: the first that passed, else the last that was scored, even if it is worse. */
export function afterRepair(run: Run): Run {
  const { score: first } = run.result;
  const scored = roundsOf(run).filter(({ result: { score } }) => first && score && score.strict === first.strict);
  return scored.find(({ result }) => result.outcome === 'pass') ?? scored.at(-1) ?? run;
}

/** Of several records of one round, one with a score, then one under the parent's setup, then the latest. */
function likeliest(repairs: Run[], parent: Run): Run | undefined {
  const scored = repairs.filter(({ result }) => result.score);
  const alike = scored.findLast(
    ({ subject, result }) =>
      differences(subject.conditions, parent.subject.conditions).length === 0 &&
      result.score?.strict === parent.result.score?.strict,
  );
  return alike ?? scored.at(-1) ?? repairs.at(-1);
}
