// Ways of playing that look at nothing.
import { now } from '@benchpipe/page/world/clock';
import { seeded } from '@benchpipe/page/world/random';
import type { Controls, Input } from '../../notes.ts';
import type { Tactic } from './tactic.ts';

const HOLDS_MS = [50, 150, 400];
const LOOK_MS = 250;
/** A ball that has been lost may wait to be served. */
const NUDGE_EVERY_MS = 1500;

/** Any control that works, by chance. */
export const wander: Tactic = (game, variant) => {
  const random = seeded(variant + 1);
  const pick = <T>(all: T[]): T | undefined => all[Math.floor(random() * all.length)];
  const { actions, isStill, keepsHeading } = game.controls;
  const directions = directionsOf(game.controls);
  return async () => {
    const input = pick(actions.length > 0 && (directions.length === 0 || random() < 0.4) ? actions : directions);
    const isTap = isStill || keepsHeading || directions.length === 0;
    await game.give(input ?? 'rest', isTap ? undefined : pick(HOLDS_MS));
    if (isTap && !game.over) await game.pass(isStill ? 90 : (pick(HOLDS_MS) ?? 0) + 100);
  };
};

/** One input over and over, or with `rest` none. `nudges` serves now and then. */
export function repeating(input: Input, { nudges = false, holdMs = LOOK_MS } = {}): Tactic {
  return (game) => {
    let nudgedAtMs = now();
    let nudgeCount = 0;
    const { serves } = game.controls;
    return async () => {
      if (nudges && serves.length > 0 && now() - nudgedAtMs > NUDGE_EVERY_MS) {
        nudgedAtMs = now();
        return game.give(serves[nudgeCount++ % serves.length] as Input);
      }
      return input === 'rest' ? game.pass(LOOK_MS) : game.give(input, holdMs);
    };
  };
}

export function directionsOf({ pad, moves }: Controls): Input[] {
  return moves.byPointer ? ['pointer left', 'pointer right'] : (pad ?? []);
}
