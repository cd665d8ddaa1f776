// Carries out a step. A play and its replay both come through here.
import type { Step } from '@benchpipe/records';
import { catchUp, settle, wait } from '../world/clock.ts';
import { reseed } from '../world/random.ts';
import { elementAt } from './address.ts';
import { DRAG_MS, drag } from './drag.ts';
import { announce, pressKey, setValue, typeInto } from './keyboard.ts';
import { BUTTON, buttonDown, buttonUp, moveTo, turnWheel } from './mouse.ts';
import type { Target } from './reach.ts';

/** A quick tap. It spans two frames, so that a page which polls its keys sees it. */
const TAP_MS = 34;

const GESTURES = {
  async hover(on: Target, { holdMs }: Step): Promise<void> {
    moveTo(on);
    if (holdMs) await wait(holdMs);
  },
  /** Stands in for another gesture, so that two plays differ in nothing else: not even in their luck. */
  rest: (_: Target, { holdMs = 0 }: Step): Promise<void> => wait(holdMs),
  press: (on: Target): Promise<void> => press(on),
  hold: (on: Target, { holdMs }: Step): Promise<void> => press(on, holdMs),
  async 'double-press'(on: Target): Promise<void> {
    await press(on);
    await catchUp('gesture');
    buttonDown(BUTTON.left, 2);
    buttonUp(2);
  },
  'right-press'(on: Target): void {
    moveTo(on);
    buttonDown(BUTTON.right);
    buttonUp();
  },
  drag: (on: Target, { to, toPoint }: Step): Promise<void> => drag(on, targetAt(to, toPoint) ?? on),
  wheel(on: Target, { value }: Step): void {
    moveTo(on);
    turnWheel(Number(value));
  },
  key: (_: Target, { value = '', holdMs = TAP_MS }: Step): Promise<void> => pressKey(value, holdMs),
  type: ({ element }: Target, { value = '' }: Step): void => typeInto(element as HTMLElement, value),
  slide(on: Target, { value = '' }: Step): void {
    moveTo(on);
    buttonDown(BUTTON.left);
    setValue(on.element, value, ['input']);
    buttonUp(1, () => announce(on.element, 'change'));
  },
  choose({ element }: Target, { value }: Step): void {
    const select = element as HTMLSelectElement;
    select.focus({ preventScroll: true });
    select.selectedIndex = [...select.options].findIndex(({ textContent }) => textContent?.trim() === value);
    announce(select, 'input', 'change');
  },
};

export type Gesture = keyof typeof GESTURES;

export function isGesture(action: string): action is Gesture {
  return Object.hasOwn(GESTURES, action);
}

/** The same step with the hand at rest, for as long as the gesture would have taken. */
export function atRest({ ms, action, holdMs }: Step): Step {
  return { ms, action: 'rest', holdMs: action === 'drag' ? DRAG_MS : (holdMs ?? (action === 'key' ? TAP_MS : 0)) };
}

/** A step whose element is not there does nothing. */
export async function perform(step: Step, point = step.point): Promise<void> {
  const target = targetAt(step.on ?? 'html', point);
  reseed();
  if (target && isGesture(step.action)) await GESTURES[step.action](target, step);
  await catchUp('gesture');
  reseed();
  await wait(0);
}

function targetAt(address: string | undefined, [x, y]: number[] = []): Target | undefined {
  const element = elementAt(address);
  return element && { element, x: x ?? 0, y: y ?? 0 };
}

/** Down and up within one frame unless it is held, so that a page which rebuilds its nodes still gets the click. */
async function press(target: Target, holdMs = 0): Promise<void> {
  const link = target.element.closest('a[href]')?.getAttribute('href') ?? '';
  moveTo(target);
  buttonDown(BUTTON.left);
  if (holdMs > 0) {
    await catchUp('gesture');
    await wait(holdMs);
  }
  buttonUp();
  // A link's `javascript:` address runs as a task of its own, and what that queues in the next.
  for (let turns = /^\s*javascript:(?!\s*void|;)/i.test(link) ? 2 : 0; turns > 0; turns--) await settle();
}
