import type { Move } from './notes.ts';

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
