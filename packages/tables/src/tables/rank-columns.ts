import type { Row, Section } from '../model/report.ts';
import type { Cell, Column } from './table.ts';
import { ABSENT, formatRank } from './words.ts';

/** The rank, and with a baseline how it has moved. */
export function rankColumns(section: Section): Column<Row>[] {
  const isMarked = !allTooClose(section);
  const rank = (row: Row): Cell => ({
    text: `${isMarked && row.tooClose ? '≈' : ''}${formatRank(row)}`,
    value: row.rank,
  });
  return [
    { title: '#', numeric: true, role: 'rank', cell: rank },
    { title: 'Move', role: 'move', optional: true, cell: moveCell },
  ];
}

/** No row can be told from its neighbour. A mark on each would then say less than one sentence does. */
export function allTooClose({ rows }: Section): boolean {
  const followers = rows.slice(1).filter(({ rank }) => rank !== undefined);
  return followers.length > 0 && followers.every(({ tooClose }) => tooClose);
}

function moveCell({ movement }: Row): Cell {
  if (!movement) return { text: '' };
  const { from, places } = movement;
  if (!from) return { text: 'new', tone: 'quiet' };
  if (places === undefined) return { text: from.rank ? `was ${formatRank(from)}` : ABSENT, tone: 'quiet' };
  if (places === 0) return { text: '=', value: 0, tone: 'quiet' };
  return { text: `${places > 0 ? '▲' : '▼'}${Math.abs(places)}`, value: places, tone: places > 0 ? 'good' : 'bad' };
}
