// The win and the new game.
import type { MemoryTrace } from '@benchpipe/page';
import { CHEERS, LOSES, WINS } from '@benchpipe/page/game-words';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Check } from '@benchpipe/records';
import { advisory, fail, pass, unknown } from '../evidence.ts';
import { counterOf } from './count.ts';
import { isPaired, type Played } from './played.ts';

const ALREADY_WON = /\byou won\b(?!['’])|^\W*you win\W*$/i;

export function winsOnlyAtEnd(trace: MemoryTrace, { meansToAnnounce }: Played): Check {
  const id = 'wins-only-at-end';
  const { opening, moves, left, stuck, fanfare } = trace;
  const atStart = opening.lines.find((line) => ALREADY_WON.test(line));
  if (atStart) return fail(id, `"${atStart.slice(0, 60)}" shows before any card is turned`);
  const early = earlyWin(trace);
  if (early) return fail(id, early);
  const lost = lossOf(trace);
  if (lost) return unknown(id, `the game ended with "${lost}" before the player had found every pair`);
  if (left >= 2)
    return fail(
      id,
      `the game cannot be won: ${stuck ? 'no card would turn' : 'no more pairs matched'} after ${moves.length} moves`,
    );
  const message = winMessage(trace);
  if (message || fanfare) return pass(id, `${message ? `"${message}"` : 'a picture'} came with the last pair`);
  const silent = fail(id, 'nothing announced the win after the last pair');
  return meansToAnnounce ? silent : advisory(silent);
}

/** What the game said with its last pair and at no time before. */
export function winMessage({ moves, left }: MemoryTrace): string | undefined {
  const earlier = new Set(moves.slice(0, -1).flatMap(({ news }) => news.map(skeleton)));
  const lines = (left < 2 ? (moves.at(-1)?.news ?? []) : []).filter(
    (line) => !earlier.has(skeleton(line)) && /[\p{L}\p{So}]/u.test(line),
  );
  return (lines.find((line) => WINS.test(line)) ?? lines.find((line) => CHEERS.test(line)) ?? lines[0])?.slice(0, 60);
}

export function newGameResets(trace: MemoryTrace): Check {
  const id = 'new-game-resets';
  const { restart, opening: first } = trace;
  if (!restart?.opening) return noNewGame(id, trace);
  const { opening, numbers, label } = restart;
  const after = label === undefined ? 'in the new game' : `after "${label}"`;
  const old = new Set(first.lines.map(skeleton));
  const message = winMessage(trace);
  const stale = opening.lines.find(
    (line) =>
      !old.has(skeleton(line)) &&
      (ALREADY_WON.test(line) || (line.slice(0, 60) === message && (WINS.test(line) || CHEERS.test(line)))),
  );
  if (stale) return fail(id, `"${stale.slice(0, 60)}" is still on show ${after}`);
  if (opening.faceUp > 0) return fail(id, `${opening.faceUp} cards are still face up ${after}`);
  if (!opening.playable) return fail(id, `no card would turn ${after}`);
  const counter = counterOf(trace);
  if (counter && counter.counts !== 'misses' && opening.cards === first.cards) {
    const { key } = counter;
    if ((opening.numbers[key] ?? 0) !== (first.numbers[key] ?? 0))
      return fail(id, `the count is ${opening.numbers[key]} ${after}`);
    if (numbers?.[key] !== undefined && numbers[key] !== trace.moves[0]?.numbers[key])
      return fail(id, `the count is ${numbers[key]} after the first move of the new game`);
  }
  return pass(id, `the cards are face down${counter ? ' and the count starts over' : ''} ${after}`);
}

export function newGameReshuffles(trace: MemoryTrace): Check {
  const id = 'new-game-reshuffles';
  const { restart } = trace;
  if (!restart?.opening) return noNewGame(id, trace);
  if (restart.reshuffled === undefined) return fail(id, 'the new game could not be played');
  return restart.reshuffled
    ? pass(id, 'the new game was dealt in another order')
    : fail(id, 'the new game was dealt in the same order');
}

function noNewGame(id: string, trace: MemoryTrace): Check {
  if (trace.left < 2) return advisory(fail(id, 'no control starts a new game'));
  return (lossOf(trace) ? unknown : fail)(id, 'the game was not won, and offered no new one');
}

function earlyWin({ moves, left, stuck, opening }: MemoryTrace): string | undefined {
  const before = left < 2 ? moves.slice(0, -1) : moves;
  const at = before.findIndex(({ news }) => news.some((line) => WINS.test(line)));
  const said = before[at]?.news ?? stuck?.news ?? [];
  // A cheer may be for one pair, unless the game stops at it.
  const line = said.find((text) => WINS.test(text)) ?? said.find((text) => CHEERS.test(text));
  const pairs = moves.slice(0, at === -1 ? undefined : at + 1).filter(isPaired).length;
  return line && `"${line.slice(0, 60)}" came after ${pairs} of ${opening.cards >> 1} pairs`;
}

/** A game with a clock or lives may be lost fairly. */
function lossOf({ stuck, moves, left }: MemoryTrace): string | undefined {
  const said = left < 2 ? [] : [...(stuck?.news ?? []), ...moves.flatMap(({ news }) => news)];
  return said.find((line) => LOSES.test(line))?.slice(0, 60);
}
