// Does the recorded steps of one load, where the reader can see them.
import { elementAt } from '@benchpipe/page/hand/address';
import { isGesture } from '@benchpipe/page/hand/perform';
import { ANSWER_MS } from '@benchpipe/page/log/log';
import { redo } from '@benchpipe/page/log/replay';
import { FRAME_MS, now, settle, wait } from '@benchpipe/page/world/clock';
import { isHandedOver } from '@benchpipe/page/world/handover';
import { leave } from '@benchpipe/page/world/leaving';
import { setup } from '@benchpipe/page/world/link';
import type { Step } from '@benchpipe/records';
import { tell } from '../frame/link.ts';
import { Expected } from './expected.ts';
import { goOnTo, isRushing, standStill } from './pace.ts';

type Point = [number, number];

/** A timer's doings are shown at most this early. */
const STRIDE_MS = 50;

export async function replaySteps(steps: Step[], first: number): Promise<void> {
  await settle();
  const expected = new Expected();
  for (const [at, step] of steps.entries()) {
    const index = first + at;
    await goOnTo(index);
    await passUntil(step.ms);
    if (isHandedOver) break;
    if (at > 0 && step.action === 'reload') return tell({ type: 'left', ms: await leave() });
    if (isGesture(step.action)) differs(index - 1, expected.difference());
    await show(step, index);
    expected.add(step);
    if (step.action === 'wait') differs(index, expected.difference());
    // What a gesture brings about belongs to its step.
    await passUntil(Math.min(steps[at + 1]?.ms ?? 0, setup.sinceMs + now() + ANSWER_MS));
  }
  await settle();
  while (!isHandedOver) await standStill(true);
  for (;;) await wait(FRAME_MS);
}

async function show(step: Step, index: number): Promise<void> {
  const element = elementAt(step.on);
  if (!isGesture(step.action) || !element) {
    if (isGesture(step.action) && step.on) differs(index, `"${step.target ?? step.on}" is not there`);
    tell({ type: 'step', index });
    return redo(step);
  }
  const point = pointOn(element, step.point, step.corner);
  const end = elementAt(step.to);
  const toPoint = end && pointOn(end, step.toPoint, end === element ? step.corner : undefined);
  tell({ type: 'step', index, point });
  await redo({ ...step, point, toPoint });
  if (toPoint) tell({ type: 'step', index, point: toPoint });
}

/** The reader's fonts may have moved the element since the point was recorded. */
function pointOn(element: Element, point?: number[], corner?: number[]): Point {
  const [[x = 0, y = 0], [wasLeft = 0, wasTop = 0]] = [point ?? [], corner ?? []];
  const { left, top, right, bottom } = element.getBoundingClientRect();
  if (point && corner) return [x - wasLeft + Math.round(left), y - wasTop + Math.round(top)];
  if (point && x >= left - 1 && x <= right && y >= top - 1 && y <= bottom) return [x, y];
  return [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
}

async function passUntil(ms: number): Promise<void> {
  do await wait(Math.min(isRushing() ? ms : STRIDE_MS, ms - setup.sinceMs - now()));
  while (setup.sinceMs + now() < Math.floor(ms) && !isHandedOver);
}

function differs(index: number, how?: string): void {
  if (how) tell({ type: 'differs', index, how });
}
