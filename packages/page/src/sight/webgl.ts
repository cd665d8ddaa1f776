// WebGL's calls say nothing of what they draw, so its pixels are read instead.
import { frameIsUnseen, now } from '../world/clock.ts';
import { setup, unread } from '../world/link.ts';
import { patch } from '../world/patch.ts';
import { beginFrame, type Drawing, drawingOf, isEveryFrame, isPainting } from './canvas.ts';

const DRAWS = ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

/** After this many frames in a row, a buffer is taken to be cleared in every frame. */
const STEADY_CLEARINGS = 10;

/** When an offscreen buffer was last cleared, and in how many frames in a row. */
interface Clearing {
  atMs: number;
  streak: number;
}

let isSkipping = false;

export function watchWebGl(): void {
  patch(
    HTMLCanvasElement.prototype,
    'getContext',
    (original) =>
      function (kind, options) {
        if (!/webgl|webgpu/.test(kind)) return original.call(this, kind, options);
        unread('is drawn with WebGL, in which the player can read no text');
        Object.assign(drawingOf(this), { needsPixels: true, readBack: true });
        skipUnseenFramesFromNow();
        return original.call(this, kind, { ...options, preserveDrawingBuffer: true });
      },
  );
  patch(
    OffscreenCanvas.prototype,
    'getContext',
    (original) =>
      function (kind, options) {
        if (/webgl/.test(kind)) skipUnseenFramesFromNow();
        return original.call(this, kind, options);
      },
  );
}

/** Merely naming these classes has the browser build them, which most pages can be spared. */
function skipUnseenFramesFromNow(): void {
  if (isSkipping || setup.isWatched) return;
  isSkipping = true;
  for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) skipUnseenFrames(kind.prototype);
}

/** With no GPU a frame is dear. One is left out if the frame before was drawn a moment ago and another is due before the next look. */
function skipUnseenFrames(prototype: object): void {
  const bound = new WeakMap<object, object | null>();
  const clearings = new WeakMap<object, Clearing>();
  const readers = new WeakSet<object>();
  patch(
    prototype,
    'bindFramebuffer',
    (original) =>
      function (target, buffer) {
        if (target !== this.READ_FRAMEBUFFER) bound.set(this, buffer);
        original.call(this, target, buffer);
      },
  );
  patch(
    prototype,
    'readPixels',
    (original) =>
      function (...args) {
        readers.add(this);
        original.apply(this, args);
      },
  );
  for (const name of DRAWS)
    patch(
      prototype,
      name,
      (original) =>
        function (...args) {
          const drawing = drawingOf(this.canvas);
          beginFrame(drawing);
          const buffer = bound.get(this);
          if (buffer && name === 'clear') clearings.set(buffer, clearedAgain(clearings.get(buffer), drawing));
          // A buffer that is cleared in every frame, such as a shadow map, holds nothing that a later frame needs.
          const mayLast = buffer && (readers.has(this) || !isScratch(clearings.get(buffer)));
          // The arcade player has nothing but the pixels to go by.
          const isWanted = (isPainting || setup.isAction) && !frameIsUnseen((drawing.gapMs ?? 0) + 1);
          if (mayLast || !isEveryFrame(drawing) || isWanted) original.apply(this, args);
        },
    );
}

function clearedAgain(last: Clearing | undefined, { gapMs = 0 }: Drawing): Clearing {
  if (last?.atMs === now()) return last;
  return { atMs: now(), streak: last && now() - last.atMs <= gapMs ? last.streak + 1 : 0 };
}

function isScratch(clearing?: Clearing): boolean {
  return clearing?.atMs === now() && clearing.streak > STEADY_CLEARINGS;
}
