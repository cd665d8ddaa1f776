import { TASK_ID } from './ids.ts';

const WIDEST = 160;
const STROKE = /[\u2500-\u257f+|/\\>→►▶-]/;

/**
 * The `[from, to]` pairs of a diagram drawn from left to right with box characters. Strokes that touch form one
 * wire, which leads from each task that it follows to each task that it precedes.
 */
export function drawnEdges(text: string): [string, string][] {
  const rows = text.split('\n').map((row) => (/[\u2500-\u257f]|--[+\\/]|\+--/.test(row) ? row.slice(0, WIDEST) : ''));
  const grid = rows.map((row) => row.replace(TASK_ID, (id) => 'x'.repeat(id.length)).split(''));
  const edges: [string, string][] = [];
  for (const [y, cells] of grid.entries()) {
    for (const x of cells.keys()) {
      const wire = takeWire(grid, x, y);
      const from = wire.flatMap(
        ([at, row]) => /(W\d+-[A-Z])[\w .()[\]]*$/.exec(rows[row]?.slice(0, at) ?? '')?.[1] ?? [],
      );
      const to = wire.flatMap(([at, row]) => /^[ [(]*(W\d+-[A-Z])/.exec(rows[row]?.slice(at + 1) ?? '')?.[1] ?? []);
      for (const source of new Set(from)) for (const target of new Set(to)) edges.push([source, target]);
    }
  }
  return edges;
}

/** The strokes joined to the one at `x`, `y`. They are rubbed out, so that each wire is found once. */
function takeWire(grid: string[][], x: number, y: number): [number, number][] {
  const wire: [number, number][] = [];
  const open: [number, number][] = [[x, y]];
  for (const [at, row] of open) {
    const cells = grid[row];
    const stroke = cells?.[at] ?? '';
    if (!cells || !STROKE.test(stroke)) continue;
    cells[at] = ' ';
    wire.push([at, row]);
    open.push([at - 1, row], [at + 1, row]);
    if (!/[─━>→►▶-]/.test(stroke)) open.push([at, row - 1], [at, row + 1]);
  }
  return wire;
}
