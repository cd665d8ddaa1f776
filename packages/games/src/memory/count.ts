import { advisory, counterexample, type Finding, witness } from '../core/decide.ts';
import type { Memory } from './played.ts';

export interface Counter {
  key: string;
  /** What it was seen to follow. `nothing` is a number that is called a count of moves and is none. */
  counts: 'moves' | 'flips' | 'misses' | 'nothing';
}

const MOVES = /move|turn|tries|attempt|movim|jogada|intento|tentativ|coup|z[üu]ge|versuch|mosse|ход|步|回数/i;
const MOVES_SAID = /(\d+)\s*(?:moves?|turns?|tries|attempts?)\b|\b(?:moves|turns|tries|attempts)\s*:\s*(\d+)/i;

/** The number that follows the moves, up or down. The last move is left out, since a win may hide or reset it. */
export function counterOf({ opening, moves, captions, left }: Memory): Counter | undefined {
  const watched = left < 2 ? moves.slice(0, -1) : moves;
  const keys = Object.keys(captions).sort(
    (a, b) => Number(MOVES.test(captions[b] ?? '')) - Number(MOVES.test(captions[a] ?? '')),
  );
  const follows = (key: string, due: (count: number) => number): boolean =>
    due(watched.length) > 0 &&
    watched.every(
      ({ numbers }, at) => Math.abs((numbers[key] ?? Number.NaN) - (opening.numbers[key] ?? 0)) === due(at + 1),
    );
  const ways: [Counter['counts'], (count: number) => number][] = [
    ['moves', (count) => count],
    ['flips', (count) => 2 * count],
    ['misses', (count) => watched.slice(0, count).filter(({ outcome }) => outcome.startsWith('back')).length],
  ];
  for (const [counts, due] of ways) {
    const key = keys.find((candidate) => follows(candidate, due));
    if (key) return { key, counts };
  }
  const key = keys.find(
    (candidate) =>
      candidate in opening.numbers &&
      MOVES.test(captions[candidate] ?? '') &&
      !/best|record|max/i.test(captions[candidate] ?? ''),
  );
  return key === undefined ? undefined : { key, counts: 'nothing' };
}

export function countsMoves(memory: Memory): Finding {
  const { moves, left } = memory;
  if (moves.length === 0) return counterexample('a second card would not turn');
  const counter = counterOf(memory);
  const claims = (left < 2 ? (moves.at(-1)?.news ?? []) : []).flatMap((line) => {
    const [, before, after] = /best|record/i.test(line.split(/\d/)[0] ?? '') ? [] : (MOVES_SAID.exec(line) ?? []);
    return (before ?? after) ? [Number(before ?? after)] : [];
  });
  if (counter?.counts === 'flips') return advisory(counterexample('every flip is counted, not every two'));
  if (counter?.counts === 'misses' && !claims.includes(moves.length))
    return advisory(counterexample('only wrong pairs are counted'));
  if (counter?.counts === 'nothing') {
    const shown = moves.slice(0, 4).map(({ numbers }) => numbers[counter.key] ?? 'nothing');
    return counterexample(`over the first ${shown.length} moves the count showed ${shown.join(', ')}`);
  }
  if (claims.length > 0 && !claims.includes(moves.length))
    return counterexample(`the win says ${claims[0]} moves after ${moves.length}`);
  if (!counter && claims.length === 0) return advisory(counterexample('no count of moves is shown'));
  return witness(`${moves.length * 2} flips were counted as ${moves.length} ${moves.length === 1 ? 'move' : 'moves'}`);
}
