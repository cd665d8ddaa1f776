// A canvas as it is really painted, for when its drawing calls are not enough.
import type { Shape } from './canvas.ts';

/** The longer side of the copy that is read. */
const SIDE_PX = { compared: 400, outlined: 120 };
/** Of each colour's 8 bits, those that tell two patches apart. */
const COARSE = 0xc0e0e0e0;
const MOST_PATCHES = 400;

let copy: OffscreenCanvasRenderingContext2D | undefined;

export function pixelHashOf(canvas: HTMLCanvasElement): number {
  return pixelsOf(canvas, SIDE_PX.compared).pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
}

/** Each patch of one colour, in the canvas's own pixels. */
export function patchesOn(canvas: HTMLCanvasElement): Shape[] {
  const { pixels, width, scale } = pixelsOf(canvas, SIDE_PX.outlined);
  const colours = pixels.map((pixel) => pixel & COARSE);
  const isTaken = new Uint8Array(pixels.length);
  const patches: Shape[] = [];
  for (let first = 0; first < pixels.length && patches.length < MOST_PATCHES; first++) {
    if (isTaken[first] || !colours[first]) continue;
    const box = { left: width, top: Math.floor(first / width), right: 0, bottom: 0 };
    const found = [first];
    isTaken[first] = 1;
    for (const at of found) {
      const x = at % width;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, Math.floor(at / width) + 1);
      for (const next of [x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at, at - width, at + width])
        if (isTaken[next] === 0 && colours[next] === colours[first]) {
          isTaken[next] = 1;
          found.push(next);
        }
    }
    const [left, top, right, bottom] = [box.left / scale, box.top / scale, box.right / scale, box.bottom / scale];
    const bytes = [0, 8, 16].map((shift) => (((pixels[first] ?? 0) & COARSE) >>> shift) & 255);
    // A patch's edges flicker as it moves, so its size is no part of what it is. A sliver is such an edge.
    if (found.length > 2)
      patches.push({ left, top, right, bottom, paint: `rgb(${bytes})`, alpha: 1, isOutline: false, size: [0, 0] });
  }
  return patches;
}

function pixelsOf(canvas: HTMLCanvasElement, side: number): { pixels: Uint32Array; width: number; scale: number } {
  const scale = Math.min(1, side / Math.max(canvas.width, canvas.height));
  const [width, height] = [Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)];
  if (!(width > 0 && height > 0)) return { pixels: new Uint32Array(), width, scale };
  copy ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  Object.assign(copy.canvas, { width, height });
  copy.imageSmoothingEnabled = side === SIDE_PX.compared;
  copy.drawImage(canvas, 0, 0, width, height);
  return { pixels: new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer), width, scale };
}
