// The win and the new game.
import { skeleton } from '@benchpipe/page/sight/numbers';
import { advisory, counterexample, type Finding, noWitness, unseen, witness } from '../core/decide.ts';
import { CHEERS, LOSES, WINS } from '../core/words.ts';
import { counterOf } from './count.ts';
import { isPaired } from './moves.ts';
import type { Memory } from './played.ts';

const ALREADY_WON = /\byou won\b(?!['’])|^\W*you win\W*$/i;

export function winsOnlyAtEnd(memory: Memory): Finding {
  const { opening, moves, left, stuck, fanfare, meansToAnnounce } = memory;
  const atStart = opening.lines.find((line) => ALREADY_WON.test(line));
  if (atStart) return counterexample(`"${atStart.slice(0, 60)}" shows before any card is turned`);
  const early = earlyWin(memory);
  if (early) return counterexample(early);
  const lost = lossOf(memory);
  if (lost) return unseen(`the game ended with "${lost}" before the player had found every pair`);
  if (left >= 2)
    return counterexample(
      `the game cannot be won: ${stuck ? 'no card would turn' : 'no more pairs matched'} after ${moves.length} moves`,
    );
  const message = winMessage(memory);
  if (message || fanfare) return witness(`${message ? `"${message}"` : 'a picture'} came with the last pair`);
  const silent = counterexample('nothing announced the win after the last pair');
  return meansToAnnounce ? silent : advisory(silent);
}

/** What the game said with its last pair and at no time before. */
export function winMessage({ moves, left }: Memory): string | undefined {
  const earlier = new Set(moves.slice(0, -1).flatMap(({ news }) => news.map(skeleton)));
  const lines = (left < 2 ? (moves.at(-1)?.news ?? []) : []).filter(
    (line) => !earlier.has(skeleton(line)) && /[\p{L}\p{So}]/u.test(line),
  );
  return (lines.find((line) => WINS.test(line)) ?? lines.find((line) => CHEERS.test(line)) ?? lines[0])?.slice(0, 60);
}

export function newGameResets(memory: Memory): Finding {
  const { restart, opening: first } = memory;
  if (!restart?.opening) return noNewGame(memory);
  const { opening, numbers, label } = restart;
  const after = !label ? 'in the new game' : `after "${label}"`;
  const old = new Set(first.lines.map(skeleton));
  const message = winMessage(memory);
  const stale = opening.lines.find(
    (line) =>
      !old.has(skeleton(line)) &&
      (ALREADY_WON.test(line) || (line.slice(0, 60) === message && (WINS.test(line) || CHEERS.test(line)))),
  );
  if (stale) return counterexample(`"${stale.slice(0, 60)}" is still on show ${after}`);
  if (opening.faceUp > 0) return counterexample(`${opening.faceUp} cards are still face up ${after}`);
  if (!opening.playable) return counterexample(`no card would turn ${after}`);
  const counter = counterOf(memory);
  if (counter && counter.counts !== 'misses' && opening.cards === first.cards) {
    const { key } = counter;
    if ((opening.numbers[key] ?? 0) !== (first.numbers[key] ?? 0))
      return counterexample(`the count is ${opening.numbers[key]} ${after}`);
    if (numbers?.[key] !== undefined && numbers[key] !== memory.moves[0]?.numbers[key])
      return counterexample(`the count is ${numbers[key]} after the first move of the new game`);
  }
  return witness(`the cards are face down${counter ? ' and the count starts over' : ''} ${after}`);
}

export function newGameReshuffles(memory: Memory): Finding {
  const { restart } = memory;
  if (!restart?.opening) return noNewGame(memory);
  if (restart.reshuffled === undefined) return counterexample('the new game could not be played');
  return restart.reshuffled
    ? witness('the new game was dealt in another order')
    : counterexample('the new game was dealt in the same order');
}

function noNewGame(memory: Memory): Finding {
  if (memory.left < 2) return advisory(noWitness('no control starts a new game'));
  return (lossOf(memory) ? unseen : counterexample)('the game was not won, and offered no new one');
}

function earlyWin({ moves, left, stuck, opening }: Memory): string | undefined {
  const before = left < 2 ? moves.slice(0, -1) : moves;
  const at = before.findIndex(({ news }) => news.some((line) => WINS.test(line)));
  const said = before[at]?.news ?? stuck?.news ?? [];
  // A cheer may be for one pair, unless the game stops at it.
  const line = said.find((text) => WINS.test(text)) ?? said.find((text) => CHEERS.test(text));
  const pairs = moves.slice(0, at === -1 ? undefined : at + 1).filter(isPaired).length;
  return line && `"${line.slice(0, 60)}" came after ${pairs} of ${opening.cards >> 1} pairs`;
}

/** A game with a clock or lives may be lost fairly. */
function lossOf({ stuck, moves, left }: Memory): string | undefined {
  const said = left < 2 ? [] : [...(stuck?.news ?? []), ...moves.flatMap(({ news }) => news)];
  return said.find((line) => LOSES.test(line))?.slice(0, 60);
}
