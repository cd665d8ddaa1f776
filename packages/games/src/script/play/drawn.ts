// Where things are drawn, in the terms that a play script uses.
import type { Box } from '@benchpipe/page/sight/box';
import { drawings } from '@benchpipe/page/sight/canvas';
import { colourOf, hexOf } from '@benchpipe/page/sight/colours';
import { layersOf } from '@benchpipe/page/sight/layers';
import { canvasesOnShow, placer, scene } from '@benchpipe/page/sight/scene';
import { blind, setup } from '@benchpipe/page/world/link';
import type { Drawn } from '../api.ts';

export function drawnOnShow(): Drawn[] {
  if (!hasLayout()) return [];
  const written = layersOf(document.documentElement).flatMap(({ text, element, css }) => {
    const ink = colourOf(css('color'));
    return text ? drawnAt(element.getBoundingClientRect(), ink ? hexOf(ink) : '', text) : [];
  });
  const painted = canvasesOnShow().flatMap((canvas) =>
    (drawings.get(canvas)?.texts ?? []).map((one) => drawnAt(placer(canvas)(one), '', one.text)),
  );
  const shapes = scene().filter(({ colour, text }) => colour !== '' || text === undefined);
  return [...shapes.map((thing) => drawnAt(thing, thing.colour, '')), ...written, ...painted];
}

export function canvasTexts(): string[] {
  if (!setup.layout || drawings.size === 0) return [];
  return canvasesOnShow().flatMap((canvas) => drawings.get(canvas)?.texts.map(({ text }) => text) ?? []);
}

/** Without it, no check can fail. */
export function hasLayout(): boolean {
  if (!setup.layout) blind('is asked where things are drawn, which takes a browser; use --engine chromium');
  return setup.layout;
}

function drawnAt({ left, top, right, bottom }: Box, colour: string, text: string): Drawn {
  const [x = 0, y = 0, width = 0, height = 0] = [
    (left + right) / 2,
    (top + bottom) / 2,
    right - left,
    bottom - top,
  ].map(Math.round);
  return { x, y, width, height, colour, text };
}
