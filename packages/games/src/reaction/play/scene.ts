import { drawings } from '@benchpipe/page/sight/canvas';
import { type Colour, colourOf, hexOf, isGreen } from '@benchpipe/page/sight/colours';
import { uncovered } from '@benchpipe/page/sight/covering';
import { layersOf, linesOf } from '@benchpipe/page/sight/layers';
import { skeleton } from '@benchpipe/page/sight/numbers';

/** One thing on show: a patch of colour, a picture or some words. */
export interface Mark {
  element: Element;
  colour?: Colour;
  text?: string;
}

export interface Scene {
  /** By a name that stays the same while only numbers change. */
  marks: Map<string, Mark>;
  lines: string[];
}

export function sceneNow(): Scene {
  const layers = uncovered(layersOf(document.documentElement), ({ css }) => /absolute|fixed/.test(css('position')));
  const marks = new Map<string, Mark>();
  const paint = (element: Element, colour: Colour | undefined, what: string): void => {
    if (colour && colour.alpha > 0.1)
      marks.set(`${what} ${element.localName}#${element.id} ${hexOf(colour)}`, { element, colour });
  };
  for (const { element, text, picture, fill, css } of layers) {
    if (text || picture) marks.set(picture || skeleton(text), { element, text });
    if (!text) paint(element, 'ownerSVGElement' in element ? colourOf(css('fill')) : fill, 'box');
  }
  const lines = linesOf(layers);
  for (const [canvas, { texts, shapes, ground = '' }] of drawings) {
    if (!canvas.isConnected) continue;
    for (const { text } of texts) marks.set(skeleton(text), { element: canvas, text });
    lines.push(...texts.map(({ text }) => text));
    for (const shape of shapes.slice(0, 20)) paint(canvas, colourOf(shape.paint), 'shape');
    paint(canvas, colourOf(ground), 'ground');
  }
  return { marks, lines };
}

export function addedMarks(before: Scene, after: Scene): Mark[] {
  return [...after.marks].flatMap(([name, mark]) => (before.marks.has(name) ? [] : [mark]));
}

export function differs(before: Scene, after: Scene): boolean {
  return before.marks.size !== after.marks.size || addedMarks(before, after).length > 0;
}

export function isGreenMark({ colour, text = '' }: Mark): boolean {
  return colour ? isGreen(colour) : /[🟢🟩]/u.test(text);
}
