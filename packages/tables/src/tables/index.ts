import type { Change } from '../model/baseline.ts';
import { distinct } from '../model/collections.ts';
import type { Section } from '../model/report.ts';
import type { CostBasis } from '../model/run.ts';
import { boardTables } from './board.ts';
import { leaderboard } from './leaderboard.ts';
import { type Cell, type Column, type Table, tableOf } from './table.ts';
import { taskTables } from './tasks.ts';
import { tournamentTables } from './tournament.ts';
import { OVERRIDDEN } from './words.ts';

const VERDICT_TONES: Partial<Record<Change['verdict'], Cell['tone']>> = { regression: 'bad', improvement: 'good' };

/** A section's tables, its ranking first. Only a tournament has `parts`. */
export function tablesOf(section: Section, cost: CostBasis): { main: Table[]; parts: Table[] } {
  if (section.kind === 'tournament') return tournamentTables(section, cost);
  return { main: [leaderboard(section, cost), ...taskTables(section), ...boardTables(section, cost)], parts: [] };
}

export function changesTable(changes: Change[], sections: Section[]): Table {
  const severalSections = distinct(changes.map(({ section }) => section.title)).length > 1;
  const columns: Column<Change>[] = [
    { title: 'Suite', optional: true, cell: ({ section }) => ({ text: severalSections ? section.title : '' }) },
    { title: 'Model', cell: ({ row }) => ({ text: row.title }) },
    { title: 'What', cell: ({ what }) => ({ text: what }) },
    { title: 'Before', cell: ({ before }) => ({ text: before }) },
    { title: 'After', cell: ({ after }) => ({ text: after }) },
    { title: 'Verdict', cell: ({ verdict }) => ({ text: verdict, tone: VERDICT_TONES[verdict] ?? 'quiet' }) },
  ];
  const table = tableOf('Against the baseline', changes, columns, ({ row }) => row);
  return { ...table, notes: changeNotes(changes, sections) };
}

function changeNotes(changes: Change[], sections: Section[]): string[] {
  const hasMoved = sections.some(({ rows }) => rows.some(({ movement }) => movement?.places));
  if (changes.length === 0)
    return [hasMoved ? 'No score or check changed, only what breaks ties.' : 'Nothing changed.'];
  const isOverruled = changes.some(({ before, after }) => before.endsWith(OVERRIDDEN) || after.endsWith(OVERRIDDEN));
  return isOverruled
    ? [`${OVERRIDDEN} A person overruled a check on that side, and their verdict is what is compared.`]
    : [];
}
