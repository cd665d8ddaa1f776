// WebGL's calls say nothing of what they draw, so its pixels are read instead.
import { setup, unread } from '../world/link.ts';
import { patch } from '../world/patch.ts';
import { beginFrame, drawingOf, isEveryFrame, isPainting, isUnseen } from './canvas.ts';

const DRAWS = ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

export function watchWebGl(): void {
  patch(
    HTMLCanvasElement.prototype,
    'getContext',
    (original) =>
      function (kind, options) {
        if (!/webgl|webgpu/.test(kind)) return original.call(this, kind, options);
        unread('is drawn with WebGL, in which the player can read no text');
        Object.assign(drawingOf(this), { needsPixels: true, readBack: true });
        return original.call(this, kind, { ...options, preserveDrawingBuffer: true });
      },
  );
  if (!setup.isWatched)
    for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) skipUnseenFrames(kind.prototype);
}

/** With no GPU a frame is dear. One is left out if the frame before was drawn a moment ago and another is due before the next look. */
function skipUnseenFrames(prototype: object): void {
  const offscreen = new WeakSet<object>();
  patch(
    prototype,
    'bindFramebuffer',
    (original) =>
      function (target, buffer) {
        if (buffer) offscreen.add(this);
        else offscreen.delete(this);
        original.call(this, target, buffer);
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
          // The arcade player has nothing but the pixels to go by.
          const isWanted = (isPainting || setup.isAction) && !isUnseen(drawing);
          if (offscreen.has(this) || !isEveryFrame(drawing) || isWanted) original.apply(this, args);
        },
    );
}
