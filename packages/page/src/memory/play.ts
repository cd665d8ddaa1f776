import { drawings } from '../sight/canvas.ts';
import { roots } from '../sight/changes.ts';
import { addedGlobals } from '../world/globals.ts';
import { blind, setup, tell } from '../world/link.ts';
import { backdropOf } from './backdrop.ts';
import type { Board } from './board.ts';
import { awaitWin, compareDeal, controlNames, restart } from './ending.ts';
import { isPaired } from './move.ts';
import { openBoard } from './opening.ts';
import { solve } from './solve.ts';
import type { MemoryTrace, Move, Opening, Restart } from './trace.ts';

let played: { board: Board; controls: Set<string> } | undefined;

/** Plays a memory game fairly, from its first screen to its win. */
export async function playMemory(attempt: number): Promise<MemoryTrace> {
  const { board, opening, shown, animation } = await openBoard();
  const trace: MemoryTrace = {
    opening,
    moves: [],
    left: opening.cards,
    captions: board?.captions ?? {},
    backdrop: backdropOf(board?.card(0)),
    animation,
    globals: addedGlobals(),
  };
  tell({ type: 'draft', trace });
  if (!board) return noteWhatWasBeyondUs(trace);

  played = { board, controls: controlNames() };
  const pictures = (): number => board.surroundings().filter(({ picture }) => picture).length;
  const before = pictures();
  const texts = new Set(board.cards.map((card) => card.textContent));
  await solve(board, trace, shown, attempt);
  const last = trace.moves.at(-1);
  if (last && trace.left < 2) {
    await awaitWin(board, opening, last);
    trace.fanfare = pictures() > before;
  }
  trace.facesHidden =
    board.sign === 'paint' && opening.faceUp === 0 && texts.size > 1 && trace.moves.every(({ alike }) => alike);
  return { ...trace, globals: addedGlobals() };
}

/** Goes on from `playMemory` to a new game. */
export async function restartMemory(moves: Move[]): Promise<Restart | undefined> {
  return played && restart(played.board, pairsAmong(moves), played.controls);
}

/** For a game that starts over by reloading: how the fresh load was dealt. */
export async function compareMemoryDeal({ moves, cards }: { moves: Move[]; cards: number }): Promise<Restart> {
  return (await compareDeal(pairsAmong(moves), cards)).restart;
}

export async function openMemory(): Promise<Opening> {
  return (await openBoard()).opening;
}

/** The pairs that were found; wrong ones stand in where the first card found no partner. */
function pairsAmong(moves: Move[]): Move[] {
  const pairs = moves.filter(isPaired);
  return pairs.some(({ cards }) => cards.includes(0))
    ? pairs
    : [...moves.slice(0, 1), ...(pairs.length > 0 ? pairs : moves.slice(1, 5))];
}

function noteWhatWasBeyondUs(trace: MemoryTrace): MemoryTrace {
  const has = (selector: string): boolean => roots().some((root) => root.querySelector(selector));
  if (trace.opening.cards === 0 && (setup.layout ? drawings.size > 0 : has('canvas')))
    blind('draws its cards on a canvas, which the memory player cannot read');
  if (has('iframe[srcdoc]')) blind('keeps its game in a frame, which the player does not enter');
  return trace;
}
