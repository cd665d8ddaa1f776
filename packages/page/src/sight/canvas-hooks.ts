// Listens in on a page's drawing calls.
import { now } from '../world/clock.ts';
import { setup } from '../world/link.ts';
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
  gradientColours,
  isPainting,
  isSteady,
  isUnseen,
  wipe,
} from './canvas.ts';
import { watchWebGl } from './webgl.ts';

const pictures = new WeakMap<object, string>();
let pictureCount = 0;
export function watchCanvases(): void {
  if (!setup.layout) return;
  watchWebGl();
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
      cover(drawing, context, 'drawImage', x, y, width, height, nameOf(image));
      // The game is drawn out of sight, and copied here whole.
      if (source && source.wipedAt === now() && width * 2 > context.canvas.width) readPixelsOf(drawing, source);
    },
    () => true,
  );
  hook('beginPath', (drawing) => (drawing.path = []));
  hook('moveTo', ({ path }, _, [x = 0, y = 0]) => path.push({ left: x, top: y, right: x, bottom: y }));
  for (const name of ['lineTo', 'arcTo']) hook(name, (drawing, _, [x = 0, y = 0]) => extend(drawing, x, y, x, y));
  for (const name of ['rect', 'roundRect'])
    hook(name, ({ path }, _, [x = 0, y = 0, w = 0, h = 0]) =>
      path.push({ left: x, top: y, right: x + w, bottom: y + h }),
    );
  hook('arc', (drawing, _, [x = 0, y = 0, r = 0]) => extend(drawing, x - r, y - r, x + r, y + r));
  hook('ellipse', (drawing, _, [x = 0, y = 0, rx = 0, ry = 0]) => extend(drawing, x - rx, y - ry, x + rx, y + ry));
  hook('quadraticCurveTo', (drawing, _, [, , x = 0, y = 0]) => extend(drawing, x, y, x, y));
  hook('bezierCurveTo', (drawing, _, [, , , , x = 0, y = 0]) => extend(drawing, x, y, x, y));
  for (const name of ['fill', 'stroke'])
    hook(name, (drawing, context, [given]) => {
      if (typeof given === 'object') readPixelsOf(drawing);
      else for (const piece of drawing.path) addShape(drawing, context, piece, name === 'stroke');
    });
  hook('putImageData', (drawing) => readPixelsOf(drawing));
  for (const name of ['fillText', 'strokeText'])
    hook(
      name,
      (drawing, context, [text, x = 0, y = 0]) => addText(drawing, context, String(text), x, y),
      // Any frame may be the last.
      () => true,
    );
  patch(
    CanvasGradient.prototype,
    'addColorStop',
    (original) =>
      function (offset, colour) {
        if (!gradientColours.has(this)) gradientColours.set(this, String(colour));
        original.call(this, offset, colour);
      },
  );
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

function readPixelsOf(drawing: Drawing, source?: Drawing): void {
  if (source && setup.isAction) drawing.texts = source.texts;
  drawing.needsPixels = true;
  if (setup.isAction) Object.assign(drawing, { readBack: true, skipping: false });
}

function nameOf(picture: object): string {
  if (!pictures.has(picture)) pictures.set(picture, `picture ${++pictureCount}`);
  return pictures.get(picture) ?? '';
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
        if (drawing.skipping && !isUnseen(drawing)) drawing.skipping = false;
        if (!drawing.skipping || mayEndSkip?.(this, args)) note(drawing, this, args);
        if (!drawing.skipping && (isPainting || !isSteady(drawing))) original.apply(this, args);
      },
  );
}
