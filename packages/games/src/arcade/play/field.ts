// The part of the page in which the game takes place, and the inputs that can be given there.
import { scrollTo } from '@benchpipe/page/hand/reach';
import { act, observe } from '@benchpipe/page/log/log';
import { areaOf, type Box, heightOf, widthOf } from '@benchpipe/page/sight/box';
import { pathOf } from '@benchpipe/page/sight/changes';
import { canvasesOnShow, scene } from '@benchpipe/page/sight/scene';
import type { Point } from '@benchpipe/page/sight/view';
import { wait } from '@benchpipe/page/world/clock';
import type { Input } from '../notes.ts';

const SMALLEST_FIELD_PX = 140;
const SLACK_PX = 40;
/** Where the pointer goes, across and down the field. */
const POINTS = { press: [0.5, 0.62], 'pointer left': [0.2, 0.3], 'pointer right': [0.8, 0.8] } as const;

/** The largest canvas, else the box that holds the most things. With `element`, the one that it is in. */
export function fieldOf(element?: Element): Box {
  const { left, top, right, bottom } = fieldElement(element).getBoundingClientRect();
  return { left, top, right, bottom };
}

/** A button far down the page may have taken the window away from the game. */
export function scrollToField(): void {
  const { top, bottom } = fieldOf();
  if (top < -SLACK_PX || (bottom > innerHeight + SLACK_PX && top > 0)) scrollTo(fieldElement(), 'center');
}

function fieldElement(element?: Element): Element {
  const isRoomy = (one: Element): boolean => {
    const box = one.getBoundingClientRect();
    return Math.min(widthOf(box), heightOf(box)) >= SMALLEST_FIELD_PX;
  };
  const area = (one: Element): number => areaOf(one.getBoundingClientRect());
  // One that fills the window behind a smaller one is scenery.
  const canvases = canvasesOnShow()
    .filter(isRoomy)
    .sort((a, b) => area(b) - area(a));
  const canvas = canvases.find((one) => area(one) < 0.95 * innerWidth * innerHeight) ?? canvases[0];
  const inside =
    element ?? canvas ?? scene().sort((a, b) => b.element.childElementCount - a.element.childElementCount)[0]?.element;
  return (inside && pathOf(inside).find(isRoomy)) ?? document.documentElement;
}

/** With no `holdMs` it is a tap. */
export async function give(input: Input, holdMs?: number): Promise<void> {
  if (input.startsWith('wait ')) await wait(Number(input.slice('wait '.length)));
  else if (input === 'rest') await act({ action: 'rest', holdMs });
  else if (input.startsWith('key ')) await act({ action: 'key', value: input.slice('key '.length), holdMs });
  else if (input.startsWith('button ')) {
    const control = observe().controls.find(({ label }) => `button ${label}` === input);
    const isDone = control && (await act({ action: holdMs ? 'hold' : 'press', control, holdMs, again: true }));
    if (!isDone) await act({ action: 'rest', holdMs });
  } else {
    const field = fieldOf();
    const [across, down] = POINTS[input as keyof typeof POINTS];
    const point = inWindow({ x: field.left + across * widthOf(field), y: field.top + down * heightOf(field) });
    await act({ action: input !== 'press' ? 'hover' : holdMs ? 'hold' : 'press', point, holdMs });
  }
}

export function inWindow({ x, y }: Point): Point {
  const within = (value: number, most: number): number => Math.round(Math.max(1, Math.min(most - 2, value)));
  return { x: within(x, innerWidth), y: within(y, innerHeight) };
}
