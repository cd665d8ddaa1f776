// Turns what was drawn on a canvas into text and spots to press.
import { setup } from '../world/link.ts';
import { areaOf, type Box, holds } from './box.ts';
import { type Drawing, drawings } from './canvas.ts';
import { parentOf } from './changes.ts';
import { listensForPresses } from './listeners.ts';
import { hash, join, NOTHING, type Part, textPart } from './parts.ts';
import type { Control } from './view.ts';

const SMALLEST_SPOT = 18;
/** Shapes whose middles are this close are one thing to press. */
const SPOT_SPACING = 16;
const MOST_SPOTS = 80;

export function repaintedCanvases(): HTMLCanvasElement[] {
  const repainted = [...drawings].filter(([canvas, drawing]) => drawing.changed && canvas.isConnected);
  for (const [, drawing] of repainted) drawing.changed = false;
  return repainted.map(([canvas]) => canvas);
}

export function canvasPart(canvas: HTMLCanvasElement, key: string): Part {
  const drawing = drawings.get(canvas);
  const spots = drawing && !setup.isAction && takesPresses(canvas) ? spotsOf(canvas, drawing) : [];
  const texts = drawing?.texts ?? [];
  const lines = texts.map((text) => {
    const line = textPart(
      text.text,
      canvas,
      `${key}@${Math.round(text.top / 12)},${texts.filter((other) => sameLine(text, other) && other.left < text.left).length}`,
      text.size,
    );
    const name = line.unnamed.length > 0 && !/\p{L}{2}/u.test(text.text) ? nameBeside(text, texts) : '';
    const part = join([{ ...NOTHING, text: name }, line], undefined, '');
    const readings = [...part.readings, ...part.unnamed.map(({ reading }) => reading)];
    const onButton = spots.some(
      (spot) =>
        holds(spot, text) &&
        texts.filter((other) => holds(spot, other)).length < 5 &&
        /\p{L}{3}.*\p{L}{3}/u.test(text.text),
    );
    return {
      ...part,
      text: line.text,
      unnamed: [],
      readings: onButton ? readings.map((reading) => ({ ...reading, within: 'row' as const })) : readings,
    };
  });
  const controls = spots.map((spot) => toControl(canvas, key, spot, texts, drawing?.shapes ?? []));
  const whole = join(lines, undefined, '');
  if (controls.length === 0 && takesPresses(canvas))
    controls.push(spotControl(canvas, key, canvas.width / 2, canvas.height / 2));
  return { ...whole, controls, picture: 'canvas' };
}

export function spotControl(canvas: Element, key: string, x: number, y: number): Control {
  const at = `${key}@${Math.round(x / SPOT_SPACING)},${Math.round(y / SPOT_SPACING)}`;
  return {
    key: at,
    group: at,
    element: canvas,
    label: '',
    around: '',
    marks: '',
    looks: 0,
    surroundings: 0,
    disabled: false,
    spot: { x, y },
  };
}

function takesPresses(canvas: Element): boolean {
  for (let at: Node | undefined = canvas; at; at = parentOf(at)) if (listensForPresses(at)) return true;
  return listensForPresses(window);
}

/** Shapes of a size to press that hold still, the largest first, and text that stands on none of them. */
function spotsOf({ width, height }: HTMLCanvasElement, { shapes, earlierShapes, texts, streak }: Drawing): Box[] {
  const place = (box: Box): number => Math.round(box.left * 8) * 1e5 + Math.round(box.top * 8);
  const earlier = new Set(earlierShapes.map(place));
  const fits = (box: Box): boolean =>
    Math.min(box.right - box.left, box.bottom - box.top) >= SMALLEST_SPOT &&
    areaOf(box) <= (width * height) / 8 &&
    holds({ left: 0, top: 0, right: width, bottom: height }, box);
  const still = shapes
    .filter((shape) => fits(shape) && (streak < 2 || earlier.has(place(shape))))
    .sort((a, b) => areaOf(b) - areaOf(a));
  const spots: Box[] = [];
  const apart = (a: Box, b: Box): boolean =>
    Math.abs(a.left + a.right - b.left - b.right) > 2 * SPOT_SPACING ||
    Math.abs(a.top + a.bottom - b.top - b.bottom) > 2 * SPOT_SPACING;
  // A shape inside a small one is its picture, and one inside a big one is a button on a panel.
  const decorates = (spot: Box, shape: Box): boolean => holds(spot, shape) && areaOf(spot) < 160 * 160;
  for (const shape of still)
    if (spots.length < MOST_SPOTS && spots.every((spot) => apart(spot, shape) && !decorates(spot, shape)))
      spots.push(shape);
  return [
    ...spots,
    ...texts.filter(
      (text) =>
        /^\D/.test(text.text) &&
        !/^[+-]\s?\d/.test(text.text) &&
        !spots.some(
          (spot) =>
            holds(spot, text) &&
            (spot.bottom - spot.top < 160 || texts.filter((other) => holds(spot, other)).length < 3),
        ),
    ),
  ];
}

function toControl(
  canvas: Element,
  key: string,
  spot: Box,
  texts: Drawing['texts'],
  shapes: Drawing['shapes'],
): Control {
  const control = spotControl(canvas, key, (spot.left + spot.right) / 2, (spot.top + spot.bottom) / 2);
  const label = texts
    .filter((text) => holds(spot, text) && !/^[+-]\s?\d/.test(text.text))
    .map(({ text }) => text)
    .join(' ');
  const paint = (spot as Partial<Drawing['shapes'][number]>).paint ?? '';
  const size = `${Math.round(spot.right - spot.left)}x${Math.round(spot.bottom - spot.top)}`;
  const bare = !shapes.some(
    (shape) => shape !== spot && holds(spot, shape) && shape.right - shape.left < (spot.right - spot.left) * 0.8,
  );
  return {
    ...control,
    group: `${key}@${size}`,
    label,
    around: label,
    marks: paint,
    looks: hash(bare ? 'bare' : 'filled', 0),
  };
}

function sameLine(a: Box, b: Box): boolean {
  return Math.abs(a.top + a.bottom - b.top - b.bottom) < a.bottom - a.top;
}

/** The nearest words to the left of a bare number, or just above or below it. */
function nameBeside(number: Drawing['texts'][number], texts: Drawing['texts']): string {
  const gap = (text: Box): number =>
    Math.max(0, number.left - text.right, 2 * (text.left - number.right)) +
    2 * Math.max(0, number.top - text.bottom, text.top - number.bottom);
  const near = texts.filter((text) => !/\d/.test(text.text) && gap(text) < 3 * number.size);
  return near.sort((a, b) => gap(a) - gap(b))[0]?.text ?? '';
}
