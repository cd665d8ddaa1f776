// Plays one deal as a person with a perfect memory would. Whether two cards belong together is the game's word:
// where no two faces look the same, as with a word and its translation, every pair is tried.

import { note } from '@benchpipe/page/log/log';
import { wait } from '@benchpipe/page/world/clock';
import { pressStarter, starters } from '../../core/play/starters.ts';
import { RESTARTS, WINS } from '../../core/words.ts';
import { isPaired } from '../moves.ts';
import type { Deal, Move } from '../notes.ts';
import type { Board } from './board.ts';
import { faceName } from './face.ts';
import { finishMove, newsOf } from './move.ts';

const MOST_MOVES = 300;
/** A player quicker than any person would run into timers that the last pair left behind. */
const PACE_MS = 200;
const SLOW_PACE_MS = 1500;
/** Time for a win that comes too early to show itself before the last pair does. */
const BEFORE_LAST_MS = 1500;

/** Plays on from the first card, which is up, and gives the moves. `shown` are faces known beforehand; `attempt` varies the first guess. */
export async function solve(board: Board, deal: Deal, shown: string[], attempt: number): Promise<Move[]> {
  const { opening } = deal;
  const moves: Move[] = [];
  const stuck = (): Move[] => {
    deal.stuck = { cover: board.cover, news: newsOf(board, opening) };
    return moves;
  };
  const faces = new Map<number, string>(shown.length === opening.cards ? shown.entries() : []);
  const left = (): number[] =>
    board.places.filter((place) => !moves.some((move) => isPaired(move) && move.cards.includes(place)));
  const untried = (a: number): number[] =>
    left().filter((b) => b !== a && !moves.some(({ cards }) => cards.includes(a) && cards.includes(b)));
  const twinOf = (a: number): number | undefined =>
    untried(a).find((b) => faces.has(a) && faces.get(b) === faces.get(a));
  const unseen = (places: number[]): number | undefined => places.find((place) => !faces.has(place));
  const guessable = (a: number): boolean => [...faces.values()].filter((face) => face === faces.get(a)).length !== 2;
  const pauseMs = (): number | undefined => moves.find(({ backMs }) => backMs !== undefined)?.backMs;

  for (let first: number | undefined = 0; first !== undefined && moves.length < MOST_MOVES; ) {
    faces.set(first, faceName(board.face(first)));
    const others = untried(first);
    // One wrong pair is needed, to see what the game does with it.
    const wrong =
      moves.every(isPaired) && moves.length < 2
        ? others.filter((b) => b !== twinOf(first as number)).at(-attempt)
        : undefined;
    const second: number | undefined = wrong ?? twinOf(first) ?? unseen(others) ?? others.find(guessable) ?? others[0];
    if (second === undefined) break;
    const move = await finishMove(board, opening, [first, second], pauseMs());
    if (!move) return stuck();
    faces.set(second, move.faces[1]);
    moves.push(move);
    note({ move });
    if (left().length <= 2 && moves.length > 1 && endsDeal(board, move, moves)) move.outcome = 'stayed';
    if (left().length === 2 && isPaired(move) && move.alike) {
      await wait(BEFORE_LAST_MS);
      move.news = [...new Set([...move.news, ...newsOf(board, opening)])];
    }
    deal.left = left().length;

    first =
      left().find((a) => twinOf(a) !== undefined) ??
      unseen(left()) ??
      left().find((a) => guessable(a) && untried(a).length > 0);
    if (first !== undefined && !(await turnNext(board, move, first))) return stuck();
    if (first !== undefined) review(board, moves, first);
    await wait(move.outcome === 'back-on-press' ? SLOW_PACE_MS : PACE_MS);
  }
  return moves;
}

/** After the last pair, a game may hide its board or deal again at once. That pair did not turn back. */
function endsDeal(board: Board, move: Move, moves: Move[]): boolean {
  const earlier = moves.filter((other) => other !== move && isPaired(other));
  if (earlier.length < Math.floor(board.backs.length / 2) - 1) return false;
  return (
    move.outcome === 'cleared' ||
    earlier.every(({ cards, outcome }) => board.state(cards[0]) !== (outcome === 'stayed' ? 'up' : 'blank'))
  );
}

/** Turns the first card of a move, closing a note that the game may have put over the board after a pair. */
async function turnNext(board: Board, last: Move, place: number): Promise<boolean> {
  if ((await board.turn(place)) !== undefined) return true;
  const [close] =
    board.cover === undefined || WINS.test(board.cover) ? [] : starters(/close|continue|ok|[×✕]/i, board.cards);
  if (!close || RESTARTS.test(close.label) || !isPaired(last)) return false;
  await pressStarter(close);
  return (await board.turn(place)) !== undefined;
}

/** Looks again at the pairs that stayed up, now that another card has been turned. */
function review(board: Board, moves: Move[], turned: number): void {
  for (const move of moves) {
    if (move.outcome !== 'stayed' || !move.cards.some((place) => place !== turned && board.state(place) === 'down'))
      continue;
    if (move === moves.at(-1) && !move.alike) move.outcome = 'back-on-press';
    else move.undone = true;
  }
}
