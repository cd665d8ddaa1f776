// A canvas has no elements, so its text and shapes are noted as they are drawn.
import { frameIsUnseen, now } from '../world/clock.ts';

/** In the canvas's own pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Drawing {
  texts: (Box & { text: string; size: number })[];
  shapes: (Box & { paint: string })[];
  /** The shapes before the canvas was last painted over, to tell scenery that moves from things that stay. */
  earlierShapes: Box[];
  changed: boolean;
  /** How many times in a row it was painted over within a few frames, and when it last was. */
  streak: number;
  wipedAt: number;
  /** This frame will be painted over before anyone looks, so its drawing is left out. */
  skipping: boolean;
  /** The page reads its pixels back, so every frame must really be drawn. */
  readBack: boolean;
  /** The colour that it was last painted over with. */
  ground?: string;
  path?: Box;
}

export type Context = CanvasRenderingContext2D;

const MOST_KEPT = 1500;
/** After this many repaints in a row, a canvas is taken to be redrawn whole on every frame. */
const STEADY_STREAK = 10;
const LONGEST_FRAME_GAP_MS = 50;

export const drawings = new Map<HTMLCanvasElement, Drawing>();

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
    };
    drawings.set(canvas, drawing);
  }
  return drawing;
}

export function isSteady({ streak, readBack }: Drawing): boolean {
  return streak > STEADY_STREAK && !readBack;
}

export function cover(
  drawing: Drawing,
  context: Context,
  how: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const box = placed(context, { left: x, top: y, right: x + width, bottom: y + height });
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
    drawing.skipping = isSteady(drawing) && canvas.isConnected && frameIsUnseen();
  } else if (!drawing.skipping) {
    if (opaque && drawing.wipedAt !== now()) drawing.texts = drawing.texts.filter((text) => !holds(box, text));
    if (how !== 'clearRect') addShape(drawing, context, box);
  }
}

export function wipe(drawing: Drawing): void {
  if (drawing.wipedAt !== now())
    drawing.streak = now() - drawing.wipedAt <= LONGEST_FRAME_GAP_MS ? drawing.streak + 1 : 0;
  if (drawing.shapes.length > 0) drawing.earlierShapes = drawing.shapes;
  Object.assign(drawing, { texts: [], shapes: [], changed: true, wipedAt: now() });
}

export function extend(drawing: Drawing, left: number, top: number, right: number, bottom: number): void {
  const { path = { left, top, right, bottom } } = drawing;
  path.left = Math.min(path.left, left);
  path.top = Math.min(path.top, top);
  path.right = Math.max(path.right, right);
  path.bottom = Math.max(path.bottom, bottom);
  drawing.path = path;
}

export function addShape(drawing: Drawing, { fillStyle }: Context, box: Box): void {
  if (drawing.shapes.length >= MOST_KEPT) return;
  drawing.shapes.push({ ...box, paint: typeof fillStyle === 'string' ? fillStyle : '' });
  drawing.changed = true;
}

export function addText(drawing: Drawing, context: Context, text: string, x: number, y: number): void {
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

export function placed(context: Context, { left, top, right, bottom }: Box): Box {
  const { a, b, c, d, e, f } = context.getTransform();
  const [x1, x2] = [a * left + c * top + e, a * right + c * bottom + e];
  const [y1, y2] = [b * left + d * top + f, b * right + d * bottom + f];
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

/** Whether the middle of `inner` is inside `outer`. */
export function holds(outer: Box, inner: Box): boolean {
  const [x, y] = [(inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}
