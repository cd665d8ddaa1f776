import { linesOf } from '@benchpipe/page/sight/layers';
import { skeleton } from '@benchpipe/page/sight/numbers';
import { watch } from '@benchpipe/page/sight/watch';
import { now, wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import type { Move, Opening } from '../notes.ts';
import type { Board } from './board.ts';
import { faceName } from './face.ts';

/** A wrong pair that is still up after this long is not going to turn back by itself. */
const LONGEST_PAUSE_MS = 6000;
const USUAL_PAUSE_MS = 2000;
const MARGIN_MS = 300;

/** Turns `second` while `first` is up, and watches the pair. `pauseMs` is how long wrong pairs have stayed up so far. */
export async function finishMove(
  board: Board,
  opening: Opening,
  cards: [number, number],
  pauseMs?: number,
): Promise<Move | undefined> {
  const [first, second] = cards;
  const alone = board.face(first);
  const pressedAt = await board.turn(second);
  if (pressedAt === undefined) return undefined;
  const turnMs = now() - pressedAt;
  const faces: Move['faces'] = [faceName(alone), faceName(board.face(second))];
  // A game may mark or clear a pair in the instant that it is made.
  const alike = faces[0] === faces[1] || faces[1] === faceName(board.face(first));

  const patience = pauseMs !== undefined ? pauseMs + MARGIN_MS : alike ? USUAL_PAUSE_MS : LONGEST_PAUSE_MS;
  const isUp = (place: number): boolean => board.state(place) === 'up';
  const ended = await watch(patience, () => !cards.every(isUp));
  const backMs = Math.round(now() - pressedAt);
  if (ended) await watch(MARGIN_MS * 2, () => cards.every((place) => board.state(place) === 'down'));
  await wait(50);

  const states = cards.map((place) => board.state(place));
  const ups = states.filter((state) => state === 'up').length;
  const seen = cards.map((place) => board.face(place)).some(({ content, paint }) => content || paint);
  const cleared = states.every((state) => state === 'blank') && (alike || !seen);
  const outcome = ups === 2 ? 'stayed' : ups === 1 ? 'split' : cleared ? 'cleared' : 'back';
  const timing = outcome === 'back' ? { backMs, turnMs } : { turnMs };
  return { cards, faces, alike, outcome, ...timing, numbers: board.numbers(), news: newsOf(board, opening) };
}

/** The lines and dialogs that the opening did not show. */
export function newsOf(board: Board, opening: Opening): string[] {
  const old = new Set(opening.lines.map(skeleton));
  const lines = linesOf(board.surroundings()).filter((line) => !old.has(skeleton(line)));
  return [...takeDialogs(), ...lines].slice(0, 20).map((line) => line.replace(/\s+/g, ' ').slice(0, 160));
}
