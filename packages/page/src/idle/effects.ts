// What a press did, from the views before and after it.
import { skeleton } from '../sight/numbers.ts';
import type { Control, View } from '../sight/view.ts';
import { HARVESTS } from '../words.ts';
import type { Ledger } from './ledger.ts';
import { type Act, isInside, type Series } from './series.ts';

/**
 * work: the game moved on. select: a tool, tab or plot became the chosen one. toggle: only the control itself changed.
 * view: other controls came or went. undo: plots went back to how they began, for no gain. stir: something else
 * changed, such as a message.
 */
export type Effect = 'work' | 'select' | 'toggle' | 'view' | 'undo' | 'stir' | 'nothing';

export class EffectReader {
  readonly #ledger: Ledger;
  readonly #lastChange = new Map<string, { act: Act; face: string }>();
  readonly #firstFaces = new Map<string, string>();
  #opening: string | undefined;
  #plantings = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** `instant` says that no game time lies between the views. */
  read(act: Act, before: View, after: View, instant: boolean): Effect {
    if (before === after) return 'nothing';
    const { control } = act;
    const old = new Map(before.controls.map((one) => [one.key, one]));
    for (const one of before.controls) if (!this.#firstFaces.has(one.key)) this.#firstFaces.set(one.key, faceOf(one));
    const changed = after.controls.filter((one) => old.has(one.key) && differs(one, old.get(one.key) as Control));
    const self = after.controls.find(({ key }) => key === control.key);
    const plots = changed.filter((one) => this.#ledger.inGrid(one) && (one === self || !act.inGrid));
    const [came, went] = [newIn(after, before), newIn(before, after).filter(({ key }) => key !== control.key)];
    act.vanished = !self;
    act.touchedPlots = plots.some((one) => one !== self);

    this.#opening ??= before.text;
    act.restarted =
      after.text === this.#opening &&
      before.text !== after.text &&
      this.#plantings > 1 &&
      act.inGrid &&
      changed.length + came.length > 1 &&
      act.offer.says !== 'sell' &&
      !HARVESTS.test(control.label);
    if (act.inGrid && act.offer.says === 'seed' && before.text !== after.text) this.#plantings++;
    if (self && markMoved(self, after.controls, old)) return 'select';
    if (self && this.#takesBack(act, self)) return 'undo';
    if (act.restarted || this.#startsOver(act, plots)) return 'undo';
    if (
      [...act.changes].some(
        ([series, by]) => counts(series, instant) || (instant && by > 0 && isInside(series, control)),
      )
    )
      return 'work';
    if (came.length + went.length > (self ? 0 : 1)) return 'view';
    if (plots.length > 0) return 'work';
    if (!self || self.disabled) return 'work';
    if (changed.includes(self))
      return act.offer.says === 'seed' && /^[^a-z]*(?:plant|sow|empty)/i.test(control.label) ? 'work' : 'toggle';
    return instant && changed.some((one) => !act.inGrid || one.group !== control.group) ? 'view' : 'stir';
  }

  /** A control that is no plot has put the plots, and every amount that it changed, back to how they began. */
  #startsOver(act: Act, plots: Control[]): boolean {
    const cleared = plots.length > 0 && plots.every((one) => faceOf(one) === this.#firstFaces.get(one.key));
    const onlyDeselected = plots.length === 1 && act.changes.size === 0 && act.vanished;
    const named = act.offer.says !== undefined || HARVESTS.test(act.control.label);
    return !act.inGrid && !named && cleared && !onlyDeselected && amountsOf(act).every(isAsItBegan);
  }

  /** A plot that had not ripened is as it was before it was planted, and at most the seed came back: a shovel's work. */
  #takesBack(act: Act, self: Control): boolean {
    if (!act.inGrid || faceOf(self) === faceOf(act.control)) return false;
    const last = this.#lastChange.get(self.key);
    if (last?.act === act) return false;
    this.#lastChange.set(self.key, { act, face: faceOf(self) });
    if (last?.face !== faceOf(act.control) || faceOf(last.act.control) !== faceOf(self)) return false;
    const planted = [...last.act.changes.values()].every((by) => by <= 0) || act.changes.size > 0;
    const refunded = [...act.changes].every(
      ([series, by]) => !series.reading.amount || (by > 0 && by <= -(last.act.changes.get(series) ?? 0)),
    );
    return planted && refunded && act.offer.says !== 'seed' && faceOf(self) === this.#firstFaces.get(self.key);
  }
}

/** Whether a press set the balance, and every other number that it changed, back to what they first were. */
export function wipedProgress(act: Act, balance: Series | undefined): boolean {
  const change = balance && act.changes.get(balance);
  if (!change || act.inGrid || act.offer.says === 'sell' || act.offer.amounts.includes(-change)) return false;
  const amounts = amountsOf(act);
  return (change < 0 || amounts.length > 2) && amounts.every(isAsItBegan);
}

function amountsOf({ changes, atMs }: Act): Series[] {
  const changed = [...changes].flatMap(([series, by]) => (by === 0 ? [] : [series]));
  return changed.filter(({ reading, message, firstSeenMs }) => reading.amount && !message && firstSeenMs < atMs);
}

function isAsItBegan({ first, moves, value }: Series): boolean {
  return value === first || (moves[0]?.act === undefined && value === moves[0]?.to);
}

/** A countdown changes whatever is pressed. So does a balance with an income, but not at the very instant. */
function counts({ drifts, reading, moves }: Series, instant: boolean): boolean {
  return drifts < 2 || (reading.amount && !reading.within && (instant || drifts < moves.length / 2));
}

/** A class, a tick or an icon that exactly one sibling had is now this control's alone. */
function markMoved(self: Control, controls: Control[], old: Map<string, Control>): boolean {
  const tokens = (control?: Control): string[] => (control ? `${control.marks} ${control.label}`.split(/\s+/) : []);
  const had = tokens(old.get(self.key));
  const siblings = controls.filter((one) => one.group === self.group && one !== self);
  return tokens(self).some(
    (token) =>
      !had.includes(token) &&
      !/\d/.test(token) &&
      !siblings.some((one) => tokens(one).includes(token)) &&
      siblings.filter((one) => tokens(old.get(one.key)).includes(token)).length === 1,
  );
}

function newIn(view: View, other: View): Control[] {
  const keys = new Set(other.controls.map(({ key }) => key));
  // Shapes come and go on a canvas all the time.
  return view.controls.filter(
    ({ key, spot, label, doubtful }) => !keys.has(key) && !doubtful && (!spot || label !== ''),
  );
}

function differs(a: Control, b: Control): boolean {
  return a !== b && (a.disabled !== b.disabled || faceOf(a) !== faceOf(b));
}

const faces = new WeakMap<Control, string>();

/** How a control looks, whatever its numbers say. */
export function faceOf(control: Control): string {
  let face = faces.get(control);
  if (face === undefined) {
    face = `${skeleton(control.label)}|${control.looks}|${control.marks}`;
    faces.set(control, face);
  }
  return face;
}
