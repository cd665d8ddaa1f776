import { note, sendSteps } from '@benchpipe/page/log/log';
import { drawings } from '@benchpipe/page/sight/canvas';
import { everyMatch } from '@benchpipe/page/sight/changes';
import { addedGlobals } from '@benchpipe/page/world/globals';
import { blind, setup } from '@benchpipe/page/world/link';
import { noteUnreadFrames } from '../../core/play/frames.ts';
import { CHEERS, WINS } from '../../core/words.ts';
import { isPaired } from '../moves.ts';
import type { Deal, Move } from '../notes.ts';
import { backdropOf } from './backdrop.ts';
import type { Board } from './board.ts';
import { awaitWin, compareDeal, controlNames, restart } from './ending.ts';
import { extrasOn } from './extras.ts';
import { openBoard } from './opening.ts';
import { type ProbeOrders, pressSameCard, pressThirdCard } from './probes.ts';
import { solve } from './solve.ts';

let played: { board: Board; controls: Set<string>; moves: Move[] } | undefined;

/** Plays a memory game fairly, from its first screen to its win. `attempt` varies the first guess. */
export async function playMemory(attempt: number): Promise<void> {
  const source = document.documentElement.outerHTML;
  const { board, opening, shown, animation } = await openBoard();
  const deal: Deal = {
    opening,
    left: opening.cards,
    captions: board?.captions ?? {},
    backdrop: backdropOf(board?.card(0)),
    animation,
    globals: addedGlobals(),
    meansToAnnounce: WINS.test(source) || CHEERS.test(source),
  };
  note({ deal });
  sendSteps();
  if (!board) return noteWhatWasUnread(deal);

  const controls = controlNames();
  const pictures = (): number => board.surroundings().filter(({ picture }) => picture).length;
  const before = pictures();
  const texts = new Set(board.cards.map((card) => card.textContent));
  const moves = await solve(board, deal, shown, attempt);
  played = { board, controls, moves };
  const last = moves.at(-1);
  if (last && deal.left < 2) {
    await awaitWin(board, opening, last);
    deal.fanfare = pictures() > before;
  }
  deal.facesHidden =
    board.sign === 'paint' && opening.faceUp === 0 && texts.size > 1 && moves.every(({ alike }) => alike);
  deal.globals = addedGlobals();
}

/** Goes on from `playMemory` to a new game. */
export async function restartMemory(): Promise<void> {
  if (played) note({ restart: await restart(played.board, pairsAmong(played.moves), played.controls) });
}

/** Sees whether a fresh load is dealt as an earlier one was. */
export async function compareMemoryDeal({ moves, cards }: { moves: Move[]; cards: number }): Promise<void> {
  note({ reloaded: (await compareDeal(pairsAmong(moves), cards)).restart });
}

export async function openMemory(): Promise<void> {
  note({ fromDisk: (await openBoard()).opening });
}

export async function probeSameCard(orders: ProbeOrders): Promise<void> {
  note({ sameCard: await pressSameCard(orders) });
}

export async function probeThirdCard(orders: ProbeOrders): Promise<void> {
  note({ thirdCard: await pressThirdCard(orders) });
}

export async function findMemoryExtras(): Promise<void> {
  const { board, opening } = await openBoard();
  if (board) note({ extras: { list: await extrasOn(board, opening.pressed) } });
}

/** The pairs that were found; wrong ones stand in where the first card found no partner. */
function pairsAmong(moves: Move[]): Move[] {
  const pairs = moves.filter(isPaired);
  return pairs.some(({ cards }) => cards.includes(0))
    ? pairs
    : [...moves.slice(0, 1), ...(pairs.length > 0 ? pairs : moves.slice(1, 5))];
}

function noteWhatWasUnread({ opening }: Deal): void {
  if (opening.cards === 0 && (setup.layout ? drawings.size > 0 : everyMatch('canvas').length > 0))
    blind('draws its cards on a canvas, which the memory player cannot read');
  noteUnreadFrames();
}
