// A round of probes: short plays from one opening, each with another input.
import type { Step } from '@benchpipe/records';
import type { Controls, Input, Offered, Opening, Probe } from './notes.ts';

type Pad = NonNullable<Controls['pad']>;

export const ARROWS: Pad = ['key ArrowLeft', 'key ArrowRight', 'key ArrowUp', 'key ArrowDown'];
export const WASD: Pad = ['key a', 'key d', 'key w', 'key s'];
export const SPACE: Input = 'key  ';

export interface Tried extends Probe {
  input: Input;
  /** The step of the input. */
  step?: Step;
}

export interface Round {
  opening: Opening;
  rest: Tried;
  all: Map<Input, Tried>;
  pad?: Pad;
  /** The inputs that changed something, apart from those that only got the game going. */
  working: Tried[];
  wakers: Tried[];
}

export function differs(a: Probe, b: Probe): boolean {
  return a.hashes.join() !== b.hashes.join();
}

/** Some direction works, and not merely as any key would. */
export function steers({ pad, working, all }: Round): boolean {
  if (working.some(({ input }) => input.startsWith('pointer'))) return true;
  const tried = (pad ?? []).flatMap((input) => all.get(input) ?? []);
  const [first] = tried.filter((one) => working.includes(one));
  const space = all.get(SPACE);
  // Up is often another key for Space.
  const isAction =
    first !== undefined &&
    space !== undefined &&
    !differs(first, space) &&
    !tried.some((one) => one !== first && working.includes(one) && differs(one, first));
  return first !== undefined && !isAction && tried.some((other) => differs(first, other));
}

/** Something works, and so does what the page names for steering. */
export function isSatisfying(round: Round): boolean {
  const { names }: Offered = round.rest.page;
  return round.working.length > 0 && (round.pad !== undefined || !(names.arrows || names.wasd));
}
