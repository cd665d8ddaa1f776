// A memory game's play, read back from its steps.
import type { Step, Suite } from '@benchpipe/records';
import { type Noted, noteReader } from '../core/notes.ts';
import type { Deal, MemoryNotes, Move, Restart, SameCard, ThirdCard } from './notes.ts';

export const notes = noteReader<MemoryNotes>();

/** All that was seen of one memory game. Parts are missing where play did not get that far. */
export interface Memory extends Noted<Deal> {
  moves: Noted<Move>[];
  restart?: Noted<Restart>;
  sameCard?: Noted<SameCard>;
  thirdCard?: Noted<ThirdCard>;
  /** How later loads were dealt. */
  reloaded: Noted<Restart>[];
  /** What a suite asks for. Without one, any memory game will do. */
  expect?: Suite['expect'];
}

/** Of a part that was tried several times, the last try counts. */
export function memoryIn(steps: Step[], expect?: Suite['expect']): Memory | undefined {
  const deal = notes(steps, 'deal').at(-1);
  if (!deal) return undefined;
  const since = steps.slice(steps.indexOf(deal.step));
  const [restart] = notes(since, 'restart');
  const reloaded = notes(since, 'reloaded');
  return {
    ...deal,
    moves: notes(since, 'move'),
    // A page that reloads itself shows its new game in the next load.
    restart: restart?.reloads ? { ...restart, ...reloaded.at(-1) } : restart,
    sameCard: notes(since, 'sameCard').at(-1),
    thirdCard: notes(since, 'thirdCard').at(-1),
    reloaded,
    expect,
  };
}
