// The steps of one load. Every kind of game acts through `act` and looks through `observe`, so nothing goes unlogged.
import type { Step } from '@benchpipe/records';
import { addressOf } from '../hand/address.ts';
import { type Gesture, perform } from '../hand/perform.ts';
import { pointReads } from '../hand/point-reads.ts';
import { onScroll, reach, reachAgain, type Target, topmostAt } from '../hand/reach.ts';
import { shorten } from '../sight/captions.ts';
import { look } from '../sight/look.ts';
import type { Control, Point, View } from '../sight/view.ts';
import { FRAME_MS, gameMs, now, wait } from '../world/clock.ts';
import { onDialog } from '../world/dialogs.ts';
import { setup, tell } from '../world/link.ts';
import { nameOf, newsIn, withChanges } from './describe.ts';
import { allSeries, followNumbers, type Series, type Turn } from './series.ts';

/** What a kind of game wants done next. */
export interface Action extends Pick<Step, 'value' | 'holdMs'> {
  action: Gesture;
  /** Absent for a key. */
  control?: Control;
  /** A point of the window, in place of a control. */
  point?: Point;
  /** Where a drag ends. */
  to?: Control;
  toPoint?: Point;
  /** For a play that presses the same controls hundreds of times: what was on top before is taken to be there still. */
  again?: boolean;
}

/** What changes this soon after a gesture is logged with it. */
export const ANSWER_MS = 250;
/** The steps are sent before each of the first few gestures and then now and again, in case the page hangs. */
const SENT = { first: 12, every: 48 };

const steps: Step[] = [];
const reached = new Set<string>();
let gestures = 0;
let mostControls = 0;
let last: Turn | undefined;
let view: View | undefined;
let chooseSeries: () => Series[] = () => mostMoved();

export function beginLog(): void {
  steps.push({ ms: setup.sinceMs, action: 'load' });
  onScroll((element, value) => steps.push({ ms: gameMs(), action: 'scroll', on: addressOf(element), value }));
  onDialog((text) => {
    stepNow().says ??= shorten(text.replace(/\s+/g, ' '));
  });
}

/** Does it, if a person could: undefined where the control is out of reach. No two gestures share a frame. */
export async function act({
  action,
  control,
  point,
  to,
  toPoint,
  again,
  value,
  holdMs,
}: Action): Promise<Turn | undefined> {
  await wait(last ? last.atMs + FRAME_MS - now() : 0);
  const before = observe();
  const current = (wanted: Control): Control =>
    (!wanted.element.isConnected && wanted.key !== '' && before.controls.find(({ key }) => key === wanted.key)) ||
    wanted;
  const aim = (wanted: Control): Target | undefined => {
    // What is no control itself, such as the cell that holds a card, is pressed on whatever is inside it.
    const others = wanted.key === '' ? [] : before.controls;
    const target = (again && !to ? reachAgain : reach)(current(wanted), others);
    return 'element' in target ? target : undefined;
  };
  // The far end first, since reaching it may scroll.
  if (to && !aim(to)) return undefined;
  const target = control ? aim(control) : targetAt(point);
  if ((control || point) && !target) return undefined;
  if (control) reached.add(control.key);
  const end = to ? aim(to) : targetAt(toPoint);
  if (toPoint && !end) return undefined;
  const step: Step = {
    ms: gameMs(),
    action,
    target: control
      ? [control, ...(to ? [to] : [])].map(nameOf).join(' to ')
      : point && [point, ...(toPoint ? [toPoint] : [])].map(({ x, y }) => `${x}, ${y}`).join(' to '),
    point: point && [point.x, point.y],
    on: target && addressOf(target.element),
    ...(end && { to: addressOf(end.element), toPoint: [end.x, end.y] }),
    value,
    holdMs,
    corner: target?.element.localName === 'canvas' && setup.layout ? cornerOf(target.element) : undefined,
  };
  return log(step, target && [target.x, target.y], control && current(control));
}

/** Does a step that has been logged before. */
export async function repeat(
  { ms, action, target, on, to, point, toPoint, value, holdMs }: Step,
  control?: Control,
): Promise<Turn> {
  return log({ ms, action, target, on, to, point, toPoint, value, holdMs }, point, control);
}

/** Looks at the page. `prompt` says that whatever has changed is the last gesture's doing. */
export function observe(prompt = false): View {
  const previous = view;
  view = look();
  if (view !== previous) mostControls = Math.max(mostControls, view.controls.filter(({ spot }) => !spot).length);
  followNumbers(view, last, prompt, stepNow);
  if (view !== previous && last && now() - last.endMs <= ANSWER_MS) {
    const { step, control, before, changes } = last;
    const label = control && view.controls.find(({ key }) => key === control.key)?.label;
    step.became = label && label !== control?.label ? shorten(label) : undefined;
    if (prompt && !step.became && changes.size === 0) step.says ??= newsIn(before.text, view.text);
  }
  return view;
}

/** Notes the most controls that have been on show at once, by which two plays can be compared. */
export function noteMostControls(): void {
  note({ offered: { controls: mostControls } });
}

export function wasReached({ key }: Control): boolean {
  return reached.has(key);
}

/** Keeps facts for the checks with the step of this moment. They are read when the steps are sent. */
export function note(facts: object, step: Step = stepNow()): void {
  const kept = Object.entries({ ...step.saw, ...facts }).filter(([, fact]) => fact !== undefined);
  step.saw = kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** `choose` runs before the steps are sent, and says which numbers they show. */
export function beforeSending(choose: () => Series[]): void {
  chooseSeries = choose;
}

/** The amounts that gestures have changed most often. */
export function mostMoved(count = 3): Series[] {
  const answers = ({ moves }: Series): number => moves.filter(({ prompt }) => prompt).length;
  const moved = allSeries.filter(
    ({ reading, message, moves }) => reading.amount && !reading.within && !message && moves.length > 0,
  );
  return moved.sort((a, b) => answers(b) - answers(a)).slice(0, count);
}

export function sendSteps(): void {
  tell({ type: 'steps', steps: withChanges(steps, chooseSeries()) });
}

async function log(step: Step, point: Step['point'], control?: Control): Promise<Turn> {
  const turn = {
    step,
    control,
    atMs: now(),
    endMs: Number.POSITIVE_INFINITY,
    changes: new Map(),
    before: view ?? look(),
  };
  last = turn;
  steps.push(step);
  if (++gestures <= SENT.first || gestures % SENT.every === 0) sendSteps();
  await perform(step, point);
  turn.endMs = now();
  if (setup.layout && (step.to || control?.spot || step.point || pointReads.count > 0)) step.point = point;
  observe(true);
  return turn;
}

function targetAt(point?: Point): Target | undefined {
  const element = point && topmostAt(point);
  return element && { ...point, element };
}

function cornerOf(element: Element): Step['corner'] {
  const { left, top } = element.getBoundingClientRect();
  return [Math.round(left), Math.round(top)];
}

/** The step that this moment belongs to. */
export function stepNow(): Step {
  const step = steps.findLast(({ action }) => action !== 'scroll') as Step;
  if (step === last?.step ? now() - last.endMs <= ANSWER_MS : step.ms === gameMs()) return step;
  steps.push({ ms: gameMs(), action: 'wait' });
  return steps.at(-1) as Step;
}
