// Which controls are plots: several side by side that have looked alike.
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Control, View } from '@benchpipe/page/sight/view';
import { SELLS } from '../words.ts';
import { offerOf } from './offers.ts';

/** One that is drawn in letters. */
const PROGRESS_BAR = /[#.=·_|\u2580-\u25ff-]{4,}/g;

const grids = new Set<string>();
const firstWithFace = new Map<string, string>();
const faces = new WeakMap<Control, string>();
const sellers = new WeakSet<Control>();
const known = new WeakSet<Control>();

export function findPlots({ controls }: View): void {
  for (const control of controls) {
    if (known.has(control)) continue;
    known.add(control);
    // The rows of a shop are alike too, but for their prices.
    const { tagged, price } = offerOf(control);
    if (SELLS.test(control.label)) sellers.add(control);
    const face = `${control.group}|${skeleton(control.around)}|${tagged && price}`;
    const twin = firstWithFace.get(face);
    if (twin === undefined) firstWithFace.set(face, control.key);
    else if (twin !== control.key) grids.add(control.group);
  }
}

export function isPlot(control: Control): boolean {
  return grids.has(control.group) && !sellers.has(control);
}

/** One name for all the plots of a grid, and one for each other control. */
export function placeOf(control: Control): string {
  return isPlot(control) ? control.group : control.key;
}

/** How a control looks, whatever its numbers say. */
export function faceOf(control: Control): string {
  const face =
    faces.get(control) ?? `${skeleton(control.label).replace(PROGRESS_BAR, '#')}|${control.looks}|${control.marks}`;
  faces.set(control, face);
  return face;
}
