// The few steps of a play that show a fault.
import type { Check, Play, Step } from '@benchpipe/records';
import { effectOf, whatOf } from '@benchpipe/records/steps';

const MOST_STEPS = 6;

interface Told {
  step: Step;
  effect: string;
}

/** What led up to the moment that decided a check. Of a gesture that was repeated, the last time. */
export function stepsUpTo(plays: Play[], at: NonNullable<Check['at']>): string[] {
  const steps = told(plays[at.play]?.steps.slice(0, at.step + 1) ?? []);
  const shown = steps.filter((one, index) => {
    const next = steps[index + 1];
    return !next || (isTelling(one) && whatOf(one.step) !== whatOf(next.step));
  });
  return shown.slice(-MOST_STEPS).map(lineOf);
}

/** For a fault that is something never happening: the first use of each control, with what came of it. */
export function firstSteps([scored]: Play[]): string[] {
  const firsts = new Map<string, Told>();
  for (const one of told(scored?.steps ?? [])) {
    // A countdown on a button does not make it another button.
    const gesture = whatOf(one.step).replace(/[\d.,]+/g, '0');
    const isGesture = !['load', 'reload', 'wait', 'scroll'].includes(one.step.action);
    if (isGesture && !firsts.has(gesture)) firsts.set(gesture, one);
  }
  return [...firsts.values()].slice(0, MOST_STEPS).map(lineOf);
}

function told(steps: Step[]): Told[] {
  const numbers = new Map<string, number | string>();
  return steps.map((step) => ({ step, effect: effectOf([step], numbers) }));
}

function isTelling({ step: { action }, effect }: Told): boolean {
  return action !== 'scroll' && (action !== 'wait' || effect !== '');
}

function lineOf({ step, effect }: Told): string {
  return `${(step.ms / 1000).toFixed(1)} s: ${whatOf(step)}${effect && `; result: ${effect}`}`;
}
