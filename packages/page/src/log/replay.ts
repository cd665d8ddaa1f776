import type { Step } from '@benchpipe/records';
import { elementAt } from '../hand/address.ts';
import { atRest, isGesture } from '../hand/perform.ts';
import { scrollTo } from '../hand/reach.ts';
import { isWithin } from '../sight/changes.ts';
import { now, wait } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { beforeSending, observe, repeat } from './log.ts';
import { allSeries } from './series.ts';

export interface ReplayOrders {
  steps: Step[];
  /** The numbers that the new steps are to show. */
  numbers?: string[];
  /** The gestures from the first of these game times up to the second are left out. */
  leaveOut?: [fromMs: number, toMs: number];
}

/** Does the steps of one load again, each at its time. Gives the text on show at the end. */
export async function replay({ steps, numbers, leaveOut = [0, 0] }: ReplayOrders): Promise<string> {
  if (numbers) beforeSending(() => allSeries.filter(({ name }) => numbers.includes(name)));
  for (const step of steps.filter(({ action }) => action !== 'load')) {
    await wait(step.ms - setup.sinceMs - now());
    const isLeftOut = isGesture(step.action) && step.ms >= leaveOut[0] && step.ms < leaveOut[1];
    await redo(isLeftOut ? atRest(step) : step);
  }
  return observe().text;
}

/** Does one step again, now. */
export async function redo(step: Step): Promise<void> {
  const { controls } = observe();
  const element = elementAt(step.on);
  if (step.action === 'scroll' && element) scrollTo(element, step.value as ScrollLogicalPosition);
  const control = element && controls.find((one) => !one.spot && isWithin(element, one.element));
  if (isGesture(step.action)) await repeat(step, control);
}
