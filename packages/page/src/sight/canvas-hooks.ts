// Listens in on a page's drawing calls.
import { frameIsUnseen } from '../world/clock.ts';
import { setup, unread } from '../world/link.ts';
import { onSet, patch } from '../world/patch.ts';
import {
  addShape,
  addText,
  type Context,
  cover,
  type Drawing,
  drawingOf,
  drawings,
  extend,
  isSteady,
  placed,
  wipe,
} from './canvas.ts';

let isPainting = true;

/** The player reads drawing calls, not pixels. While it is off, a canvas that is redrawn every frame is not painted. */
export function setPainting(on: boolean): void {
  isPainting = on;
}

export function watchCanvases(): void {
  if (!setup.layout) return;
  patch(
    HTMLCanvasElement.prototype,
    'getContext',
    (original) =>
      function (kind, ...rest) {
        if (/webgl|webgpu/.test(kind)) unread('is drawn with WebGL, which the player cannot read');
        return original.call(this, kind, ...rest);
      },
  );
  onSet(HTMLCanvasElement.prototype, 'width', (canvas) => drawings.has(canvas) && wipe(drawingOf(canvas)));

  for (const name of ['clearRect', 'fillRect', 'strokeRect']) {
    hook(
      name,
      (drawing, context, [x = 0, y = 0, width = 0, height = 0]) => cover(drawing, context, name, x, y, width, height),
      mayWipe,
    );
  }
  hook(
    'drawImage',
    (drawing, context, args) => {
      const image = args[0] as unknown as HTMLCanvasElement;
      const source = drawings.get(image);
      if (source) source.readBack = true;
      const [x = 0, y = 0, width = image.width, height = image.height] = args.slice(args.length > 5 ? 5 : 1);
      cover(drawing, context, 'drawImage', x, y, width, height);
    },
    () => true,
  );
  hook('beginPath', (drawing) => (drawing.path = undefined));
  for (const name of ['moveTo', 'lineTo', 'arcTo'])
    hook(name, (drawing, _, [x = 0, y = 0]) => extend(drawing, x, y, x, y));
  for (const name of ['rect', 'roundRect'])
    hook(name, (drawing, _, [x = 0, y = 0, w = 0, h = 0]) => extend(drawing, x, y, x + w, y + h));
  hook('arc', (drawing, _, [x = 0, y = 0, r = 0]) => extend(drawing, x - r, y - r, x + r, y + r));
  hook('ellipse', (drawing, _, [x = 0, y = 0, rx = 0, ry = 0]) => extend(drawing, x - rx, y - ry, x + rx, y + ry));
  hook('quadraticCurveTo', (drawing, _, [, , x = 0, y = 0]) => extend(drawing, x, y, x, y));
  hook('bezierCurveTo', (drawing, _, [, , , , x = 0, y = 0]) => extend(drawing, x, y, x, y));
  for (const name of ['fill', 'stroke'])
    hook(name, (drawing, context) => drawing.path && addShape(drawing, context, placed(context, drawing.path)));
  for (const name of ['fillText', 'strokeText'])
    hook(name, (drawing, context, [text, x = 0, y = 0]) => addText(drawing, context, String(text), x, y));
  patch(
    CanvasRenderingContext2D.prototype,
    'getImageData',
    (original) =>
      function (...args) {
        drawingOf(this.canvas).readBack = true;
        return original.apply(this, args);
      },
  );
}

function mayWipe(context: Context, [, , width = 0]: number[]): boolean {
  return width * 4 >= context.canvas.width;
}

/** Notes a drawing call, then makes it, unless its frame is being skipped. Only a call that `mayEndSkip` is looked at then. */
function hook(
  name: string,
  note: (drawing: Drawing, context: Context, args: number[]) => unknown,
  mayEndSkip?: typeof mayWipe,
): void {
  patch(
    CanvasRenderingContext2D.prototype,
    name,
    (original) =>
      function (...args) {
        const drawing = drawingOf(this.canvas);
        if (drawing.skipping && !frameIsUnseen()) drawing.skipping = false;
        if (!drawing.skipping || mayEndSkip?.(this, args)) note(drawing, this, args);
        if (!drawing.skipping && (isPainting || !isSteady(drawing))) original.apply(this, args);
      },
  );
}
