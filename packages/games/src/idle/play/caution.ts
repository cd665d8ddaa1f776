// Which controls a person who wants to get on would leave alone: resets, saves and cheats.
import { pathOf } from '@benchpipe/page/sight/changes';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Control, View } from '@benchpipe/page/sight/view';
import { CHEATS, DESTROYS, MANAGES_SAVES } from '@benchpipe/page/words';
import { now } from '@benchpipe/page/world/clock';
import { setup } from '@benchpipe/page/world/link';
import type { IdleOrders } from '../notes.ts';
import type { Effect } from './effects.ts';
import { offerOf } from './offers.ts';
import { isPlot } from './plots.ts';
import type { Press } from './press.ts';

/** How long nothing must have worked before a control named like a reset is tried: at the start, and later. */
const STUCK_MS = { atStart: 2500, later: 12_000 };
/** A search presses such a control this often, unless it turns out to be part of the game. */
const SEARCH_PRESSES = 2;
/** A control named like a cheat that gives this much at a press is one. "Debug" may be a programmer's clicker. */
const LEAST_GIFT = 50;
/** A longer text is a description, in which any word may come up. */
const LONGEST_NAME = 60;
const PANEL_DEPTH = 4;

type Risk = 'reset' | 'cheat' | 'gift' | 'none';

export class Caution {
  readonly #isSearch: boolean;
  /** A play that goes on from a saved game has everything to lose by a reset. */
  readonly #isResumed = setup.sinceMs > 0;
  readonly #shunned: Set<string>;
  readonly #harmless = new Set<string>();
  readonly #presses = new Map<string, number>();

  constructor({ avoid, style }: IdleOrders) {
    this.#shunned = new Set(avoid);
    this.#isSearch = style === 'search';
  }

  allows(control: Control, lastWorkMs: number | undefined, hasMoved: boolean): boolean {
    const { name, risk } = judged(control);
    if (this.#shunned.has(name) || risk === 'gift') return false;
    if (risk === 'none' || this.#harmless.has(name)) return true;
    if (this.#isResumed) return false;
    if (this.#isSearch) return (this.#presses.get(name) ?? 0) < SEARCH_PRESSES;
    // "New game" is also what a start screen says.
    const isStuck = lastWorkMs === undefined ? now() > STUCK_MS.atStart : now() - lastWorkMs > STUCK_MS.later;
    return isStuck && !hasMoved && risk === 'reset' && !MANAGES_SAVES.test(control.label);
  }

  /** False if the press has spoilt the play. */
  note({ control, changes, restarted, before }: Press, effect: Effect, after: View): boolean {
    const { name, risk } = judged(control);
    const gain = Math.max(0, ...changes.values());
    this.#presses.set(name, (this.#presses.get(name) ?? 0) + 1);
    if (effect === 'undo' && (!isPlot(control) || restarted)) this.#shunned.add(name);
    if (effect === 'work' && gain > 0) this.#harmless.add(name);
    if (risk !== 'cheat') return true;
    for (const behind of after.controls)
      if (!before.controls.some(({ key }) => key === behind.key) && offerOf(behind).price === undefined)
        this.#shunned.add(lastingName(behind));
    return gain < LEAST_GIFT;
  }
}

export function looksRisky(control: Control): boolean {
  return judged(control).risk !== 'none';
}

/** Names a control from one play to the next. */
export function lastingName(control: Control): string {
  return judged(control).name;
}

const judgements = new WeakMap<Control, { name: string; risk: Risk }>();

function judged(control: Control): { name: string; risk: Risk } {
  const { key, group, label } = control;
  const known = judgements.get(control) ?? {
    name: `${/\p{L}/u.test(label) ? group : key}|${skeleton(label)}`,
    risk: riskOf(control),
  };
  judgements.set(control, known);
  return known;
}

function riskOf(control: Control): Risk {
  const { label, around, element } = control;
  const text = /\p{L}{2}/u.test(label) ? label : around;
  const marks = pathOf(element)
    .slice(0, PANEL_DEPTH)
    .map((one) => `${one.id} ${one.getAttribute('class') ?? ''}`);
  if (marks.slice(1).some((mark) => CHEATS.test(mark))) return 'gift';
  if (text.length >= LONGEST_NAME) return 'none';
  if (CHEATS.test(`${text} ${marks[0]}`) && offerOf(control).says !== 'upgrade') return 'cheat';
  return (DESTROYS.test(text) || MANAGES_SAVES.test(text)) && !offerOf(control).tagged ? 'reset' : 'none';
}
