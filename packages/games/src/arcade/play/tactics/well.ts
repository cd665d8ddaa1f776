// Where a falling piece is best put.

/** Column and row. Rows count downwards. */
export type Cell = [x: number, y: number];

export interface Well {
  left: number;
  right: number;
  floor: number;
}

const COSTS = { depth: -0.6, hole: 4, step: 0.4, fullRow: -4 };

/** The cells that hang together with the highest. */
export function pieceIn(cells: Cell[]): Cell[] {
  const piece = cells.toSorted((a, b) => a[1] - b[1]).slice(0, 1);
  for (const [x, y] of piece)
    for (const cell of cells)
      if (Math.abs(cell[0] - x) + Math.abs(cell[1] - y) === 1 && !piece.includes(cell)) piece.push(cell);
  return piece;
}

export function cornerOf(cells: Cell[]): Cell {
  return [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
}

export function shapeOf(piece: Cell[]): Cell[] {
  const [left, top] = cornerOf(piece);
  return piece.map(([x, y]): Cell => [x - left, y - top]).sort();
}

export function bestPlace(
  shapes: Cell[][],
  settled: Cell[],
  well: Well,
): { shape: Cell[]; x: number; after: Cell[] } | undefined {
  const places = shapes.flatMap((shape) => {
    const width = Math.max(...shape.map(([x]) => x));
    return columnsOf({ ...well, right: well.right - width }).map((x) => {
      const y = Math.min(...shape.map(([across, down]) => topOf(settled, x + across, well) - 1 - down));
      const landed = shape.map(([across, down]): Cell => [x + across, y + down]);
      const after = [...settled, ...landed];
      return { shape, x, after, cost: costOf(landed, after, well) };
    });
  });
  return places.sort((a, b) => a.cost - b.cost)[0];
}

export function fullRows(cells: Cell[], { left, right }: Well): number {
  const rows = [...new Set(cells.map(([, y]) => y))];
  return rows.filter((row) => cells.filter(([, y]) => y === row).length > right - left).length;
}

function costOf(landed: Cell[], after: Cell[], well: Well): number {
  const tops = columnsOf(well).map((x) => topOf(after, x, well));
  const holes = tops.reduce((sum, top) => sum + well.floor + 1 - top, 0) - after.length;
  const steps = tops.reduce((sum, top, at) => sum + Math.abs(top - (tops[at - 1] ?? top)), 0);
  const depth = landed.reduce((sum, [, y]) => sum + y, 0);
  return COSTS.depth * depth + COSTS.hole * holes + COSTS.step * steps + COSTS.fullRow * fullRows(after, well);
}

function topOf(cells: Cell[], column: number, { floor }: Well): number {
  return Math.min(floor + 1, ...cells.filter(([x]) => x === column).map(([, y]) => y));
}

function columnsOf({ left, right }: Well): number[] {
  return Number.isFinite(right - left)
    ? Array.from({ length: Math.max(0, right - left + 1) }, (_, at) => left + at)
    : [];
}
