// A canvas that draws nothing. That is harmless for scenery, and blinds the player to a canvas that is the game.
import { provide } from './define.ts';
import { onListening } from './handlers.ts';
import { inert } from './inert.ts';
import { blind, misled } from './link.ts';

const LACK = 'cannot draw';
const DRAWING =
  `arc arcTo beginPath bezierCurveTo clearRect clip closePath drawImage ellipse fill fillRect lineTo moveTo
  putImageData quadraticCurveTo rect reset resetTransform restore rotate roundRect save scale setLineDash setTransform
  stroke strokeRect transform translate addPath`.split(/\s+/);
const GRADIENTS = ['createLinearGradient', 'createRadialGradient', 'createConicGradient', 'createPattern'];
const READINGS = ['getTransform', 'isPointInPath', 'isPointInStroke', 'getLineDash'];

const contexts = new WeakMap<object, CanvasRenderingContext2D>();

class Path2D {}

class CanvasRenderingContext2D {
  fillStyle = '#000000';
  strokeStyle = '#000000';
  font = '10px sans-serif';
  globalAlpha = 1;
  lineWidth = 1;

  constructor(readonly canvas: HTMLCanvasElement) {}

  fillText(text: unknown): void {
    if (/[\p{L}\p{N}]/u.test(String(text))) blind('writes on a canvas', LACK);
  }

  strokeText(text: unknown): void {
    this.fillText(text);
  }

  measureText(text: unknown): object {
    return { width: String(text).length * 8, actualBoundingBoxAscent: 8, actualBoundingBoxDescent: 2 };
  }

  createImageData(width: number, height: number): object {
    return { width, height, data: new Uint8ClampedArray(width * height * 4) };
  }

  getImageData(_x: number, _y: number, width: number, height: number): object {
    misled('reads the pixels of a canvas', LACK);
    return this.createImageData(width, height);
  }
}

export function installCanvas(): void {
  const each = (names: string[], method: () => unknown): object =>
    Object.fromEntries(names.map((name) => [name, method]));
  const unreadable = (): unknown => {
    misled('reads from a canvas', LACK);
    return inert();
  };
  provide(
    Path2D.prototype,
    each(DRAWING, () => {}),
  );
  provide(CanvasRenderingContext2D.prototype, {
    ...each(DRAWING, () => {}),
    ...each(GRADIENTS, () => ({ addColorStop() {}, setTransform() {} })),
    ...each(READINGS, unreadable),
  });
  provide(window, { CanvasRenderingContext2D, Path2D });
  provide(HTMLCanvasElement.prototype, {
    getContext(kind: string) {
      if (kind !== '2d') {
        misled('is drawn with WebGL', LACK);
        return null;
      }
      if (!contexts.has(this)) contexts.set(this, new CanvasRenderingContext2D(this));
      return contexts.get(this);
    },
    toDataURL: () => 'data:image/png;base64,',
    toBlob: unreadable,
  });
  onListening((target, type) => {
    if (/^(?:click|dblclick|(?:pointer|mouse)(?:down|up))$/.test(type) && target instanceof HTMLCanvasElement)
      blind('is played on a canvas', LACK);
  });
}
