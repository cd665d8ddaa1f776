// Everything that is drawn, with its place and colour: boxes of the page, shapes of an SVG, and what is on a canvas.
import { takeAnimations } from '../world/animations.ts';
import { hasMovement } from '../world/movement.ts';
import type { Box } from './box.ts';
import { type Drawing, drawings, type Shape } from './canvas.ts';
import { mutationCount, shadowOf } from './changes.ts';
import { colourOf, hexOf } from './colours.ts';
import { type Paint, paintOf } from './paint.ts';
import { patchesOn } from './pixels.ts';

/** In the window's pixels. */
export interface Thing extends Box {
  /** The same for things that look alike. */
  kind: string;
  /** As `#rrggbb`. Empty for a picture. */
  colour: string;
  /** See-through, or an outline: a glow, a spark, a ghost or a grid. */
  isFaint: boolean;
  text?: string;
  /** The element, or the canvas that it is on. */
  element: Element;
}

const NEVER_DRAWN = /^(?:script|style|head|template|noscript|title|defs|symbol|button|kbd|input|select|textarea)$/;
const MOST_ELEMENTS = 2500;
const ALPHA = { unseen: 0.03, faint: 0.6 };
/** Things whose sizes differ by less look alike. */
const SIZE_STEP_PX = 3;

const inks = new Map<string, { colour: string; alpha: number }>();
let page: { things: Thing[]; canvases: HTMLCanvasElement[]; changes: number } | undefined;

/** Buttons and fields are left out. Of texts there are only icons and bare numbers, which may be pieces of a game. */
export function scene(): Thing[] {
  const { things, canvases } = readPage();
  return [...things, ...canvases.flatMap(thingsOn)];
}

/** The canvases that are on show. */
export function canvasesOnShow(): HTMLCanvasElement[] {
  return readPage().canvases;
}

/** Turns a box in a canvas's own pixels into one in the window's. */
export function placer(canvas: HTMLCanvasElement): (box: Box) => Box {
  const outer = canvas.getBoundingClientRect();
  const [x, y] = [outer.left + canvas.clientLeft, outer.top + canvas.clientTop];
  const across = (outer.width - 2 * canvas.clientLeft) / (canvas.width || 1);
  const down = (outer.height - 2 * canvas.clientTop) / (canvas.height || 1);
  return ({ left, top, right, bottom }) => ({
    left: x + left * across,
    top: y + top * down,
    right: x + right * across,
    bottom: y + bottom * down,
  });
}

function readPage(): NonNullable<typeof page> {
  takeAnimations();
  if (page?.changes === mutationCount() && !hasMovement()) return page;
  const read: NonNullable<typeof page> = { things: [], canvases: [], changes: mutationCount() };
  let left = MOST_ELEMENTS;
  const visit = (element: Element, above: Paint | undefined): void => {
    const tag = element.localName;
    const paint = NEVER_DRAWN.test(tag) || left-- <= 0 ? undefined : paintOf(element, above);
    if (!paint || paint.opacity < ALPHA.unseen) return;
    if (tag === 'canvas') read.canvases.push(element as HTMLCanvasElement);
    const first = (shadowOf(element) ?? element).firstElementChild;
    const thing = tag !== 'canvas' && thingOf(element, paint, first ? '' : (element.textContent?.trim() ?? ''));
    if (thing) read.things.push(thing);
    for (let child = first; child; child = child.nextElementSibling) visit(child, paint);
  };
  if (document.body) visit(document.body, undefined);
  page = read;
  return read;
}

function thingOf(element: Element, paint: Paint, words: string): Thing | undefined {
  const text = isPiece(words) ? words : undefined;
  if (paint.isHidden || (paint.alpha < ALPHA.unseen && !text)) return undefined;
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  if (width < 1 || height < 1) return undefined;
  const { offsetWidth = width, offsetHeight = height } = paint.isTurned ? (element as HTMLElement) : {};
  const kind = `${paint.colour}${paint.picture} ${sizeOf(offsetWidth, offsetHeight)} ${text ?? ''}`;
  const isFaint = !text && paint.alpha * paint.opacity < ALPHA.faint;
  return { left, top, right, bottom, kind, colour: paint.colour, isFaint, text, element };
}

function thingsOn(canvas: HTMLCanvasElement): Thing[] {
  const drawing = drawings.get(canvas);
  if (!drawing) return [];
  const place = placer(canvas);
  const isOnIt = ({ left, top, right, bottom }: Box): boolean =>
    right > 0 && bottom > 0 && left < canvas.width && top < canvas.height;
  const things: Thing[] = [];
  for (const shape of shapesOf(canvas, drawing)) {
    const { colour, alpha } = inkOf(shape.paint);
    if (!isOnIt(shape) || alpha * shape.alpha < ALPHA.unseen) continue;
    const kind = `${colour || shape.paint}${shape.isOutline ? ' outline' : ''} ${sizeOf(...shape.size)}`;
    const isFaint = shape.isOutline || alpha * shape.alpha < ALPHA.faint;
    things.push({ ...place(shape), kind, colour, isFaint, element: canvas });
  }
  for (const one of drawing.texts)
    if (isPiece(one.text) && isOnIt(one))
      things.push({ ...place(one), kind: one.text, colour: '', isFaint: false, text: one.text, element: canvas });
  return things;
}

/** A game that stops drawing in a frame that was left out still shows about what it did before. */
function shapesOf(canvas: HTMLCanvasElement, { needsPixels, skipping, shapes, earlierShapes }: Drawing): Shape[] {
  return needsPixels ? patchesOn(canvas) : skipping ? earlierShapes : shapes;
}

function isPiece(text: string): boolean {
  return text.length > 0 && text.length <= 6 && /^(?:\d+|[^\p{L}\d]+)$/u.test(text);
}

function sizeOf(width: number, height: number): string {
  return `${Math.round(width / SIZE_STEP_PX)}x${Math.round(height / SIZE_STEP_PX)}`;
}

function inkOf(paint: string): { colour: string; alpha: number } {
  let ink = inks.get(paint);
  if (!ink) {
    const parsed = paint.startsWith('picture') ? undefined : colourOf(paint);
    ink = { colour: parsed ? hexOf(parsed) : '', alpha: parsed?.alpha ?? 1 };
    inks.set(paint, ink);
  }
  return ink;
}
