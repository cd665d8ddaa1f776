// Presses that a game must refuse.

import { watch } from '@benchpipe/page/sight/watch';
import { now } from '@benchpipe/page/world/clock';
import type { SameCard, ThirdCard } from '../notes.ts';
import { TURN_MS } from './board.ts';
import { faceName } from './face.ts';
import { finishMove } from './move.ts';
import { openBoard } from './opening.ts';

export interface ProbeOrders {
  /** How long a wrong pair stays up. */
  pauseMs: number;
  /** Which try this is, from 0. A try that happens on a true pair shows nothing, so the next takes another card. */
  attempt: number;
}

export async function pressSameCard({ pauseMs, attempt }: ProbeOrders): Promise<SameCard | undefined> {
  const { board, opening } = await openBoard();
  if (!board) return undefined;
  const [before, pressedAt, face] = [board.numbers(), now(), faceName(board.face(0))];
  await board.press(0);
  const down = await watch(pauseMs + TURN_MS, () => board.state(0) !== 'up');
  const seen = { before, after: board.numbers(), face };
  if (down) {
    const downMs = now() - pressedAt;
    const next = (await board.turn(1)) !== undefined;
    return { ...seen, downMs, stillChosen: !next || (await watch(pauseMs + TURN_MS, () => board.state(1) !== 'up')) };
  }
  return { ...seen, move: await finishMove(board, opening, [0, 1 + (attempt % (opening.cards - 1))], pauseMs) };
}

export async function pressThirdCard({ pauseMs, attempt }: ProbeOrders): Promise<ThirdCard | undefined> {
  const { board, opening } = await openBoard();
  if (!board) return undefined;
  const [second, third] = [0, 1].map((step) => 1 + ((attempt + step) % (opening.cards - 1))) as [number, number];
  const pressedAt = await board.turn(second);
  const isUp = (place: number): boolean => board.state(place) === 'up';
  const pairIsUp = (): boolean => isUp(0) && isUp(second);
  const [a, b] = [0, second].map((place) => board.face(place)).map(faceName);
  if (pressedAt === undefined || !pairIsUp() || (a === b && attempt < 3)) return undefined;

  // Once early and once late, since a lock may be set late or lifted early.
  for (const share of [0.15, 0.6]) {
    if (await watch(Math.max(0, pressedAt + share * pauseMs - now()), () => !pairIsUp())) break;
    await board.press(third);
    await watch(0.3 * pauseMs, () => isUp(third));
    if (isUp(third)) return { turned: isUp(0) || isUp(second) ? 'too' : 'instead' };
  }
  return { turned: 'no' };
}
