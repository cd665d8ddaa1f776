// What a round of probes says of the controls, and of the thing that they move.
import { avatarIn, keepsMoving, newKindsIn, shiftsBetween } from './compare.ts';
import type { Avatar, Controls, Input } from './notes.ts';
import { differs, type Round, SPACE, steers, type Tried } from './round.ts';

interface Steering {
  /** The plays with Left and with Right, or with the pointer on either side. */
  sides: [Tried | undefined, Tried | undefined];
  isSideways: boolean;
  isUpright: boolean;
  isByPointer: boolean;
  /** The play that best shows an input at work. */
  steerer?: Tried;
  avatar?: Avatar;
  /** The avatar goes sideways by itself, and Up turns it. */
  travels: boolean;
}

export function steeringIn({ rest, pad, working, all }: Round): Steering {
  const works = (input?: Input): Tried | undefined => working.find((one) => one.input === input);
  const [up, pointer] = [works(pad?.[2]), works('pointer left')];
  const [left, right] = pointer
    ? [pointer, all.get('pointer right')]
    : [pad && all.get(pad[0]), pad && all.get(pad[1])];
  const isSideways = left !== undefined && right !== undefined && differs(left, right);
  const steerer = (isSideways && (works(left.input) ?? works(right.input))) || up || working[0];
  const twin = isSideways && !up ? (steerer === left ? right : left) : rest;
  const avatar = steerer && avatarIn(steerer, twin);
  const drifts = shiftsBetween(rest.late, rest.early).some(({ kind, x }) => kind === avatar?.kind && Math.abs(x) > 1);
  const [isUpright, isByPointer] = [up !== undefined, pointer !== undefined];
  return { sides: [left, right], isSideways, isUpright, isByPointer, steerer, avatar, travels: drifts && isUpright };
}

/** With `isReversed`, left and right change places, so that a mirrored game can still be played for its other checks. */
export function controlsIn(round: Round, isReversed: boolean): Controls {
  const { opening, rest, working, wakers, all } = round;
  const { sides, isSideways, isUpright, isByPointer, avatar, travels } = steeringIn(round);
  const pad = steers(round) ? round.pad : undefined;
  const others = [...working, ...wakers].filter(({ input }) => !input.startsWith('pointer') && !pad?.includes(input));
  const actions = others.map(({ input }) => input).sort((a, b) => Number(b === SPACE) - Number(a === SPACE));
  const space = all.get(SPACE);
  const mayPause = space !== undefined && differs(space, rest);
  const { hears } = rest.page;
  const usual: Input[] = [...(hears.keys && !mayPause ? [SPACE] : []), ...(hears.press ? (['press'] as const) : [])];
  const isTurned = [sides[0], rest].every((probe) => probe && keepsMoving(probe, avatar?.kind));
  return {
    opening,
    pad: pad && isReversed ? [pad[1], pad[0], pad[2], pad[3]] : pad,
    moves: { sideways: isSideways || travels, upright: isUpright, byPointer: isByPointer },
    actions,
    serves: [...new Set([...actions, ...usual])],
    avatar,
    shots: others.flatMap((one) => newKindsIn(one, rest)),
    isStill: !keepsMoving(rest) && !working.some(({ goesOn }) => goesOn),
    keepsHeading: round.pad !== undefined && (travels || (isSideways && !isByPointer && !isUpright && isTurned)),
  };
}
