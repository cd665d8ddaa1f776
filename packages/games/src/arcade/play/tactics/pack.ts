// For pieces made of cells that fall into a well: turn and move each so that it lies low and leaves no hole.
import { heightOf, holds, widthOf } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import { byKind, middleOf } from '../../geometry.ts';
import type { Input } from '../../notes.ts';
import type { Game } from '../game.ts';
import { noteReward } from '../rewards.ts';
import type { Tactic } from './tactic.ts';
import { bestPlace, type Cell, cornerOf, fullRows, pieceIn, shapeOf, type Well } from './well.ts';

/** So many of one look are the well's empty cells. */
const EMPTY_CELLS = 40;
const MOST = { columns: 16, rows: 30, turns: 4 };
const REDRAW_MS = 20;
const LANDING_MS = 120;

export const pack: Tactic = (game) => {
  const { pad, actions, avatar } = game.controls;
  const [left, right, turn, down] = pad ?? [];
  const cellsNow = cellReader(game);
  const tap = async (input: Input = 'rest'): Promise<void> => {
    if (game.over) return;
    await game.give(input);
    await game.pass(REDRAW_MS);
  };
  let well: Well | undefined;
  const inWell = (): Cell[] => cellsNow().filter(([x]) => !well || (x >= well.left && x <= well.right));

  /** The walls are where the first piece stops. */
  const measure = async (): Promise<Well> => {
    const pushed: Cell[][] = [];
    for (const way of [left, right]) {
      for (let taps = 0; taps < (way === left ? MOST.columns / 2 : MOST.columns); taps++) await tap(way);
      pushed.push(cellsNow());
    }
    const [atLeft = [], atRight = []] = pushed;
    const columns = (these: Cell[], those: Cell[]): number[] =>
      these.filter(([x, y]) => !those.some((other) => other[0] === x && other[1] === y)).map(([x]) => x);
    return { left: Math.min(...columns(atLeft, atRight)), right: Math.max(...columns(atRight, atLeft)), floor: 0 };
  };

  const land = async (): Promise<void> => {
    let top = cornerOf(pieceIn(inWell()))[1];
    const count = inWell().length;
    for (let taps = 0; taps < 2 * MOST.rows && !game.over; taps++) {
      await tap(actions[0] && taps === 0 ? actions[0] : down);
      const now = cornerOf(pieceIn(inWell()))[1];
      if (now < top || inWell().length !== count) break;
      if (now === top) await game.pass(LANDING_MS);
      top = now;
    }
  };

  const place = async (within: Well): Promise<void> => {
    // A new piece may be half above the well, and one at the very top may not turn.
    for (let taps = 0; taps < 2; taps++) await tap(down);
    const shapes: Cell[][] = [];
    for (let turns = 0; turns < MOST.turns && !game.over; turns++) {
      const shape = shapeOf(pieceIn(inWell()));
      if (shapes.some((known) => String(known) === String(shape))) break;
      shapes.push(shape);
      await tap(turn);
    }
    const piece = pieceIn(inWell());
    const settled = inWell().filter((cell) => !piece.some((own) => String(own) === String(cell)));
    const best = bestPlace(shapes, settled, within);
    for (let turns = 0; turns < MOST.turns && String(shapeOf(pieceIn(inWell()))) !== String(best?.shape); turns++)
      await tap(turn);
    for (let taps = 0; best && taps < MOST.columns; taps++) {
      const [x] = cornerOf(pieceIn(inWell()));
      if (x === best.x) break;
      await tap(x < best.x ? right : left);
    }
    await land();
    if (!best || fullRows(best.after, within) === 0) return;
    await game.pass(5 * LANDING_MS);
    if (inWell().length < settled.length) noteReward(game, 'a full row was cleared', { isTelling: true });
  };

  return async () => {
    if (!avatar) return game.pass(LANDING_MS);
    if (well) return place(well);
    well = await measure();
    await land();
    well.floor = Math.max(...inWell().map(([, y]) => y));
  };
};

function byColour({ colour, isFaint }: Thing): { kind: string } {
  return { kind: isFaint ? 'faint' : colour };
}

/** Gives the solid cells on show, by column and row. */
function cellReader(game: Game): () => Cell[] {
  const { box } = game.controls.avatar ?? { box: game.field };
  const isCell = (one: typeof box): boolean =>
    Math.abs(widthOf(one) - widthOf(box)) < 3 && Math.abs(heightOf(one) - heightOf(box)) < 3;
  const empty = new Set(
    [...byKind(game.things.map(byColour))].filter(([, all]) => all.length >= EMPTY_CELLS).map(([one]) => one),
  );
  const colour = game.avatar?.colour;
  const all = game.things.filter((one) => one.colour === colour && isCell(one) && holds(game.field, one)).map(middleOf);
  const gaps = all.flatMap((a) => all.map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))));
  const pitch = Math.min(...gaps.filter((gap) => gap >= widthOf(box) - 1), 2 * widthOf(box));
  const origin = middleOf(box);
  return () => {
    const cells = game.things
      .filter((one) => !one.isFaint && isCell(one) && !empty.has(one.colour) && holds(game.field, one))
      .map(middleOf)
      .map(({ x, y }): Cell => [Math.round((x - origin.x) / pitch), Math.round((y - origin.y) / pitch)]);
    return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  };
}
