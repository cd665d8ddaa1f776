// Which controls a person who wants to get on would leave alone.
import { leadsAway } from '../hand/press.ts';
import { skeleton } from '../sight/numbers.ts';
import type { Control } from '../sight/view.ts';
import { DESTROYS, MANAGES_SAVES } from '../words.ts';
import { now } from '../world/clock.ts';
import type { Effect } from './effects.ts';
import { offerOf } from './offers.ts';
import type { Act } from './series.ts';

/** How long nothing must have worked before a control named like a reset is tried: at the start, and later. */
const STUCK_MS = { atStart: 2500, later: 12_000 };

export class Caution {
  readonly #shunned: Set<string>;
  readonly #harmless = new Set<string>();

  constructor(avoid: string[]) {
    this.#shunned = new Set(avoid);
  }

  allows(control: Control, lastWorkMs: number | undefined, hasEarned: boolean): boolean {
    if (control.disabled || leadsAway(control) || this.#shunned.has(nameOf(control))) return false;
    if (!looksRisky(control) || this.#harmless.has(nameOf(control))) return true;
    // "New game" is also what a start screen says.
    const stuck = lastWorkMs === undefined ? now() > STUCK_MS.atStart : now() - lastWorkMs > STUCK_MS.later;
    return stuck && !hasEarned && !MANAGES_SAVES.test(control.label);
  }

  note({ control, inGrid, changes, restarted }: Act, effect: Effect): void {
    if (effect === 'undo' && (!inGrid || restarted)) this.#shunned.add(nameOf(control));
    if (effect === 'work' && [...changes.values()].some((by) => by > 0)) this.#harmless.add(nameOf(control));
  }
}

export function looksRisky(control: Control): boolean {
  const text = control.label.length > 2 ? control.label : control.around;
  return text.length < 60 && (DESTROYS.test(text) || MANAGES_SAVES.test(text)) && !offerOf(control).tagged;
}

/** Names a control from one try to the next. */
export function nameOf({ key, group, label }: Control): string {
  return `${/\p{L}/u.test(label) ? group : key}|${skeleton(label)}`;
}
