import type { Sightings } from '@benchpipe/engines';
import type { MemoryTrace, Move, Opening, SameCardTrace, ThirdCardTrace } from '@benchpipe/page';
import type { Suite } from '@benchpipe/records';

/** All that was seen of one memory game. Parts are missing where play did not get that far. */
export interface Played {
  trace?: MemoryTrace;
  sameCard?: SameCardTrace;
  thirdCard?: ThirdCardTrace;
  /** The page opened from disk, where that differs from serving it. */
  fromDisk?: { opening?: Opening; seen: Sightings };
  seen: Sightings;
  /** What a suite asks for. Without one, any memory game will do. */
  expect?: NonNullable<Suite['expect']>;
  /** The engine has layout, so what the player saw of the cards is what a person would. */
  layout: boolean;
  /** The page's source has words for a win. */
  meansToAnnounce: boolean;
}

export function isPaired({ outcome }: Move): boolean {
  return outcome === 'stayed' || outcome === 'cleared';
}

/** Whether exactly two cards were seen with this face, so that it has a twin and is no blur of many. */
export function hasTwin(face: string, moves: Move[]): boolean {
  return new Set(moves.flatMap(({ cards, faces }) => cards.filter((_, at) => faces[at] === face))).size === 2;
}

/** Such as `A and C`, or `cards 1 and 4` where the faces are pictures or colours. */
export function pairName({ cards, faces }: Move): string {
  const legible = faces.every((face) => face !== '' && face.length <= 20 && !/\[picture|;$/.test(face));
  return legible ? faces.join(' and ') : `cards ${cards.map((place) => place + 1).join(' and ')}`;
}
