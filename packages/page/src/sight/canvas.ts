// A canvas has no elements, so its text and shapes are noted as they are drawn.
import { frameIsUnseen, now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { areaOf, type Box, holds } from './box.ts';

export interface Shape extends Box {
  /** Its colour, or the name of its picture. */
  paint: string;
  alpha: number;
  isOutline: boolean;
  /** Its width and height before it was turned. */
  size: [number, number];
}

export interface Drawing {
  texts: (Box & { text: string; size: number })[];
  shapes: Shape[];
  /** The shapes before the canvas was last painted over, to tell scenery that moves from things that stay. */
  earlierShapes: Shape[];
  changed: boolean;
  /** How many times in a row it was painted over within a few frames, and when it last was. */
  streak: number;
  wipedAt: number;
  /** This frame will be painted over before anyone looks, so its drawing is left out. */
  skipping: boolean;
  /** The page reads its pixels back, so every frame must really be drawn. */
  readBack: boolean;
  /** Its drawing calls do not tell what is on it, so its pixels are read. */
  needsPixels?: boolean;
  /** The game time between its last two frames. */
  gapMs?: number;
  /** The colour that it was last painted over with. */
  ground?: string;
  /** The pieces of the path so far. */
  path: Box[];
}

export type Context = CanvasRenderingContext2D;

const MOST_KEPT = 1500;
/** After this many repaints in a row, a canvas is taken to be redrawn whole on every frame. */
const STEADY_STREAK = 10;
const LONGEST_FRAME_GAP_MS = 50;

/** The first colour of each gradient. */
export const gradientColours = new WeakMap<object, string>();
export const drawings = new Map<HTMLCanvasElement, Drawing>();

export let isPainting = true;

/** The player reads drawing calls, not pixels. While it is off, a canvas that is redrawn every frame is not painted. */
export function setPainting(on: boolean): void {
  isPainting = on;
}

export function drawingOf(canvas: HTMLCanvasElement): Drawing {
  let drawing = drawings.get(canvas);
  if (!drawing) {
    if (drawings.size > 200) for (const old of drawings.keys()) if (!old.isConnected) drawings.delete(old);
    drawing = {
      texts: [],
      shapes: [],
      earlierShapes: [],
      changed: true,
      streak: 0,
      wipedAt: -1,
      skipping: false,
      readBack: false,
      path: [],
    };
    drawings.set(canvas, drawing);
  }
  return drawing;
}

export function isEveryFrame({ streak }: Drawing): boolean {
  return streak > STEADY_STREAK;
}

export function isSteady(drawing: Drawing): boolean {
  return isEveryFrame(drawing) && !drawing.readBack;
}

/** Whether this frame will be painted over before the next look. A person who watches a fast game may stop it at any frame. */
export function isUnseen({ gapMs = 0 }: Drawing): boolean {
  return setup.isAction ? !setup.isWatched && frameIsUnseen(gapMs + 1) : frameIsUnseen();
}

export function cover(
  drawing: Drawing,
  context: Context,
  how: string,
  x: number,
  y: number,
  width: number,
  height: number,
  picture?: string,
): void {
  const own = { left: x, top: y, right: x + width, bottom: y + height };
  const box = placed(context, own);
  const { canvas } = context;
  const opaque =
    how === 'clearRect' ||
    (how !== 'strokeRect' && context.globalAlpha === 1 && !String(context.fillStyle).startsWith('rgba'));
  const whole = (box.right - box.left) * (box.bottom - box.top) >= 0.9 * canvas.width * canvas.height;
  // A sheet over the whole canvas later in the same frame is a tint or an overlay, and leaves the text on show.
  if (
    whole &&
    (drawing.wipedAt !== now() ||
      how === 'clearRect' ||
      (opaque && how === 'fillRect' && typeof context.fillStyle === 'string'))
  ) {
    wipe(drawing);
    drawing.ground = how === 'fillRect' ? String(context.fillStyle) : undefined;
    drawing.skipping = isSteady(drawing) && canvas.isConnected && isUnseen(drawing);
  } else if (!drawing.skipping) {
    if (opaque && drawing.wipedAt !== now() && !picture) paintOver(drawing, box);
    else if (opaque && drawing.wipedAt !== now()) drawing.texts = drawing.texts.filter((text) => !holds(box, text));
    if (how !== 'clearRect') addShape(drawing, context, own, how === 'strokeRect', picture);
  }
}

/** For a canvas that is never wiped whole. */
function paintOver(drawing: Drawing, box: Box): void {
  drawing.texts = drawing.texts.filter((text) => !holds(box, text));
  drawing.shapes = drawing.shapes.filter((shape) => !holds(box, shape) || areaOf(shape) > 1.5 * areaOf(box));
}

export function beginFrame(drawing: Drawing): void {
  if (drawing.wipedAt === now()) return;
  drawing.gapMs = now() - drawing.wipedAt;
  drawing.streak = drawing.gapMs <= LONGEST_FRAME_GAP_MS ? drawing.streak + 1 : 0;
  drawing.wipedAt = now();
}

export function wipe(drawing: Drawing): void {
  beginFrame(drawing);
  if (drawing.shapes.length > 0) drawing.earlierShapes = drawing.shapes;
  Object.assign(drawing, { texts: [], shapes: [], changed: true });
}

export function extend(drawing: Drawing, left: number, top: number, right: number, bottom: number): void {
  const path = drawing.path.at(-1);
  if (!path) {
    drawing.path.push({ left, top, right, bottom });
    return;
  }
  path.left = Math.min(path.left, left);
  path.top = Math.min(path.top, top);
  path.right = Math.max(path.right, right);
  path.bottom = Math.max(path.bottom, bottom);
}

/** `own` is in the context's coordinates. */
export function addShape(drawing: Drawing, context: Context, own: Box, isOutline: boolean, picture?: string): void {
  // What is left of earlier frames gives way, and of this one what comes last.
  if (drawing.shapes.length >= MOST_KEPT && drawing.wipedAt !== now()) drawing.shapes.splice(0, MOST_KEPT / 2);
  if (drawing.shapes.length >= MOST_KEPT) return;
  const style = isOutline ? context.strokeStyle : context.fillStyle;
  const matrix = context.getTransform();
  const scale = Math.hypot(matrix.a, matrix.b);
  drawing.shapes.push({
    ...placed(context, own, matrix),
    paint: picture ?? (typeof style === 'string' ? style : (gradientColours.get(style) ?? '')),
    alpha: context.globalAlpha,
    isOutline,
    size: [Math.abs(own.right - own.left) * scale, Math.abs(own.bottom - own.top) * scale],
  });
  drawing.changed = true;
}

export function addText(drawing: Drawing, context: Context, text: string, x: number, y: number): void {
  // Where a text stands is dear to find out, and matters only in a fast game, which often stops on a frame.
  if (drawing.skipping && !setup.isAction) {
    if (drawing.texts.length < MOST_KEPT) drawing.texts.push({ left: x, top: y, right: x, bottom: y, text, size: 0 });
    return;
  }
  const size = Number(/([\d.]+)px/.exec(context.font)?.[1] ?? 10);
  const width = text.length * size * 0.5;
  const left = x - width * (context.textAlign === 'center' ? 0.5 : /right|end/.test(context.textAlign) ? 1 : 0);
  const top = y - size * (context.textBaseline === 'middle' ? 0.5 : context.textBaseline === 'top' ? 0 : 0.8);
  const box = placed(context, { left, top, right: left + width, bottom: top + size });
  // An outline or a shadow draws the same text again a pixel or two away.
  const same = (old: Drawing['texts'][number]): boolean =>
    old.text === text && Math.abs(old.left - box.left) < 4 && Math.abs(old.top - box.top) < 4;
  if (drawing.texts.length >= MOST_KEPT || drawing.texts.some(same)) return;
  drawing.texts.push({ ...box, text, size });
  drawing.changed = true;
}

function placed(context: Context, { left, top, right, bottom }: Box, matrix = context.getTransform()): Box {
  const { a, b, c, d, e, f } = matrix;
  const [x, y, across, down] = [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2];
  const [midX, midY] = [a * x + c * y + e, b * x + d * y + f];
  const [halfX, halfY] = [Math.abs(a * across) + Math.abs(c * down), Math.abs(b * across) + Math.abs(d * down)];
  return { left: midX - halfX, top: midY - halfY, right: midX + halfX, bottom: midY + halfY };
}
