// What a press did, from the views before and after it.

import type { Series } from '@benchpipe/page/log/series';
import type { Control, View } from '@benchpipe/page/sight/view';
import { HARVESTS } from '../words.ts';
import { faceOf, isPlot } from './plots.ts';
import { isInside, type Press, pressesOn } from './press.ts';

/**
 * work: the game moved on. select: a tool, tab or plot became the chosen one. toggle: only the control itself changed.
 * view: other controls came or went. undo: plots went back to how they began, for no gain. stir: something else
 * changed, such as a message.
 */
export type Effect = 'work' | 'select' | 'toggle' | 'view' | 'undo' | 'stir' | 'nothing';

export function seemsIdle(effect?: Effect): boolean {
  return effect === 'nothing' || effect === 'stir';
}

/** A number that has changed by itself this often is a clock, or has an income. */
const DRIFTING = 2;
/** A rise back to the start is a reset only if this many numbers went back together. */
const RESET_NUMBERS = 3;

export class EffectReader {
  readonly #lastChange = new Map<string, { press: Press; face: string }>();
  readonly #firstFaces = new Map<string, string>();
  #opening: string | undefined;
  #plantings = 0;

  /** `instant` says that no game time lies between the views. */
  read(press: Press, after: View, instant: boolean): Effect {
    const { control, before, step } = press;
    if (before === after) return 'nothing';
    const old = new Map(before.controls.map((one) => [one.key, one]));
    for (const one of before.controls) if (!this.#firstFaces.has(one.key)) this.#firstFaces.set(one.key, faceOf(one));
    const changed = after.controls.filter((one) => old.has(one.key) && differs(one, old.get(one.key) as Control));
    const self = after.controls.find(({ key }) => key === control.key);
    // During a long hold, other plots ripen by themselves.
    const reachesOthers = step.to !== undefined || (!isPlot(control) && step.holdMs === undefined);
    const plots = changed.filter((one) => isPlot(one) && (one === self || reachesOthers));
    const [came, went] = [newIn(after, before), newIn(before, after).filter(({ key }) => key !== control.key)];
    press.vanished = !self && before.controls.includes(control) && !control.doubtful;
    press.touchedPlots = plots.some((one) => one !== self);

    this.#opening ??= before.text;
    press.restarted =
      after.text === this.#opening &&
      before.text !== after.text &&
      this.#plantings > 1 &&
      isPlot(press.control) &&
      changed.length + came.length > 1 &&
      press.offer.says !== 'sell' &&
      !HARVESTS.test(control.label);
    if (isPlot(press.control) && press.offer.says === 'seed' && before.text !== after.text) this.#plantings++;
    if (self && markMoved(self, after.controls, old)) return 'select';
    if (self && this.#takesBack(press, self)) return 'undo';
    if (press.restarted || this.#startsOver(press, plots)) return 'undo';
    if (
      [...press.changes].some(
        ([series, by]) =>
          counts(series, instant) || (instant && by > 0 && series.reading.amount && isInside(series, control)),
      )
    )
      return 'work';
    if (came.length + went.length > (press.vanished ? 1 : 0)) return 'view';
    if (plots.length > 0) return 'work';
    if (press.vanished || self?.disabled) return 'work';
    if (self && changed.includes(self))
      return press.offer.says === 'seed' && /^[^a-z]*(?:plant|sow|empty)/i.test(control.label) ? 'work' : 'toggle';
    return instant && changed.some((one) => !isPlot(press.control) || one.group !== control.group) ? 'view' : 'stir';
  }

  /** A control that is no plot has put the plots, and every amount that it changed, back to how they began. */
  #startsOver(press: Press, plots: Control[]): boolean {
    const cleared = plots.length > 0 && plots.every((one) => faceOf(one) === this.#firstFaces.get(one.key));
    const onlyDeselected = plots.length === 1 && press.changes.size === 0 && press.vanished;
    const named = press.offer.says !== undefined || HARVESTS.test(press.control.label);
    return !isPlot(press.control) && !named && cleared && !onlyDeselected && amountsOf(press).every(isAsItBegan);
  }

  /**
   * A control is as it was before its last press, and at most what that took came back: a shovel on a plot that had not
   * ripened, or "Remove" after "Add to basket".
   */
  #takesBack(press: Press, self: Control): boolean {
    if (faceOf(self) === faceOf(press.control)) return false;
    const last = this.#lastChange.get(self.key);
    if (last?.press === press) return false;
    this.#lastChange.set(self.key, { press, face: faceOf(self) });
    if (last?.face !== faceOf(press.control) || faceOf(last.press.control) !== faceOf(self)) return false;
    if (!isPlot(self))
      return (
        press.changes.size > 0 &&
        [...press.changes].every(([series, by]) => by === -(last.press.changes.get(series) ?? 0))
      );
    const planted = [...last.press.changes.values()].every((by) => by <= 0) || press.changes.size > 0;
    const refunded = [...press.changes].every(
      ([series, by]) => !series.reading.amount || (by > 0 && by <= -(last.press.changes.get(series) ?? 0)),
    );
    return planted && refunded && press.offer.says !== 'seed' && faceOf(self) === this.#firstFaces.get(self.key);
  }
}

/** Whether a press set the balance, and every other number that it changed, back to what they first were. */
export function wipedProgress(press: Press, balance: Series | undefined): boolean {
  const change = balance && press.changes.get(balance);
  if (!change || isPlot(press.control) || press.offer.says === 'sell' || press.offer.amounts.includes(-change))
    return false;
  const amounts = amountsOf(press);
  if (!amounts.every(isAsItBegan)) return false;
  // A price that happens to take the last coin looks the same, but not time after time.
  const own = pressesOn(balance).filter(({ control }) => control.key === press.control.key);
  const alwaysEmpties =
    own.length > 1 && own.every((one) => balance.moves.findLast(({ turn }) => turn === one)?.to === balance.value);
  return change < 0 ? amounts.length > 1 || alwaysEmpties : amounts.length >= RESET_NUMBERS;
}

function amountsOf({ changes, atMs }: Press): Series[] {
  const changed = [...changes].flatMap(([series, by]) => (by === 0 ? [] : [series]));
  return changed.filter(({ reading, message, firstSeenMs }) => reading.amount && !message && firstSeenMs < atMs);
}

function isAsItBegan({ first, moves, value }: Series): boolean {
  return value === first || (moves[0]?.turn === undefined && value === moves[0]?.to);
}

/** A countdown changes whatever is pressed. So does a balance with an income, but not at the very instant. */
function counts({ drifts, reading, moves }: Series, instant: boolean): boolean {
  if (!reading.amount) return instant && drifts < DRIFTING;
  return drifts < DRIFTING || (!reading.within && (instant || drifts < moves.length / 2));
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
  // Shapes come and go on a canvas all the time, and so does the "+1" that floats off a press.
  const isFleeting = ({ spot, label, element }: Control): boolean =>
    spot ? label === '' : /^\+?[\d.,]+$/.test(label) && element.localName !== 'button';
  return view.controls.filter((one) => !keys.has(one.key) && !one.doubtful && !isFleeting(one));
}

function differs(a: Control, b: Control): boolean {
  return a !== b && (a.disabled !== b.disabled || faceOf(a) !== faceOf(b));
}
