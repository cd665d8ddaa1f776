import type { Suite } from '@benchpipe/records';
import { tidy } from '@benchpipe/suites/points';
import { chanceOfGap, SIGNIFICANT } from './chance.ts';
import { naturalOrder } from './collections.ts';
import type { Row, Section } from './report.ts';

/** The rows from best to worst, each with its rank. Equal rows share one, and a row with no decided check has none. */
export function ranked(rows: Row[], kind: Section['kind'], suite?: Suite): Row[] {
  const tieBreak = tieBreakColumn(suite)?.metric;
  const merits = ({ score, metrics, board, seconds }: Row): (number | undefined)[] => [
    isDecided(score) ? score.points : undefined,
    score && Number(isDecided(score)),
    score && -score.max,
    tieBreak === undefined ? undefined : metrics.get(tieBreak),
    ...[board?.convergeSeconds, board?.retries, board?.quarantines, kind === 'tournament' ? seconds : undefined].map(
      (cost) => (cost === undefined ? undefined : -cost),
    ),
  ];
  const order = (a: Row, b: Row): number => {
    const theirs = merits(b);
    return merits(a).reduce<number>(
      (found, own, at) => found || (theirs[at] ?? -Infinity) - (own ?? -Infinity) || 0,
      0,
    );
  };
  const sorted = rows.toSorted((a, b) => order(a, b) || naturalOrder(a.title, b.title));
  const repeated = kind !== 'tournament' && rows.some(({ trials }) => trials.length > 1);
  for (const [at, row] of sorted.entries()) {
    if (!isDecided(row.score)) continue;
    const above = sorted[at - 1];
    row.rank = above && order(above, row) === 0 ? above.rank : at + 1;
    const atBest = tidy(row.score.points + row.score.unknown);
    const outOfReach = row.score.unknown > 0 ? sorted.findIndex(({ score }) => (score?.points ?? 0) <= atBest) : at;
    if (outOfReach + 1 < (row.rank ?? 0)) row.bestRank = outOfReach + 1;
    row.tooClose = above && repeated && !toldApart(above, row);
  }
  return sorted;
}

/** Of two rows with equal points, the one with more in this column comes first. */
export function tieBreakColumn(suite?: Suite): NonNullable<Suite['columns']>[number] | undefined {
  return suite?.columns?.find(({ metric }) => metric);
}

function isDecided(score: Row['score']): score is NonNullable<Row['score']> {
  return score !== undefined && (score.unknown === 0 || score.unknown < score.max);
}

/** Two-sided, since the order was chosen after the fact. Every unknown is read in favour of the lower row. */
function toldApart(above: Row, below: Row): boolean {
  const atLeast = above.trials.map(({ points }) => points);
  const atMost = below.trials.map(({ points, unknown }) => points + unknown);
  return chanceOfGap(atLeast, atMost) <= SIGNIFICANT / 2;
}
