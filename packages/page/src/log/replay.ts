import type { Step } from '@benchpipe/records';
import { elementAt } from '../hand/address.ts';
import { isGesture } from '../hand/perform.ts';
import { scrollTo } from '../hand/reach.ts';
import { isWithin } from '../sight/changes.ts';
import { now, wait } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { beforeSending, observe, repeat } from './log.ts';
import { allSeries } from './series.ts';

/** Does the steps of one load again, each at its time. Gives the text on show at the end. */
export async function replay({ steps, numbers }: { steps: Step[]; numbers?: string[] }): Promise<string> {
  if (numbers) beforeSending(() => allSeries.filter(({ name }) => numbers.includes(name)));
  for (const step of steps.filter(({ action }) => action !== 'load')) {
    await wait(step.ms - setup.sinceMs - now());
    await redo(step);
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
