import { formatSeconds } from '@benchpipe/io';
import type { Row } from '../model/report.ts';
import { ABSENT, SLEPT } from './words.ts';

/** A table in words, the same for the terminal, markdown and the page. No text in it is escaped yet. */
export interface Table {
  title: string;
  columns: Heading[];
  lines: { row: Row; cells: Cell[] }[];
  notes: string[];
}

export interface Heading {
  title: string;
  numeric?: boolean;
  /** What the page draws around it. */
  role?: 'rank' | 'move' | 'model' | 'score' | 'rate';
}

export interface Cell {
  text: string;
  /** What the page sorts by. */
  value?: number;
  tone?: 'good' | 'bad' | 'doubt' | 'quiet';
  /** What the page links it to: a rubric row's meaning, or a tournament's part. */
  explainedBy?: string;
}

export interface Column<T> extends Heading {
  cell(item: T): Cell;
  /** Left out when every cell is empty or absent. */
  optional?: boolean;
}

export function tableOf<T>(title: string, items: T[], all: Column<T>[], rowOf: (item: T) => Row): Table {
  const said = (column: Column<T>): boolean => items.some((item) => !['', ABSENT].includes(column.cell(item).text));
  const columns = all.filter((column) => !column.optional || said(column));
  const lines = items.map((item) => ({ row: rowOf(item), cells: columns.map((column) => column.cell(item)) }));
  return { title, columns, lines, notes: [] };
}

export function figure(value: number | undefined, format: (value: number) => string): Cell {
  return value === undefined ? { text: ABSENT, tone: 'quiet' } : { text: format(value), value };
}

/** A time, marked where the machine slept during it. */
export function timeCell(cell: Cell, slept?: boolean): Cell {
  return slept && cell.value !== undefined ? { ...cell, text: `${cell.text}${SLEPT}`, tone: 'doubt' } : cell;
}

export function timeColumn<T>(
  title: string,
  read: (item: T) => number | undefined,
  slept: (item: T) => boolean | undefined,
): Column<T> {
  return { title, numeric: true, cell: (item) => timeCell(figure(read(item), formatSeconds), slept(item)) };
}

export function figureColumn<T>(
  title: string,
  read: (item: T) => number | undefined,
  format: (value: number) => string,
): Column<T> {
  return { title, numeric: true, cell: (item) => figure(read(item), format) };
}
