import stringWidth from 'string-width';

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Dot {
  title: string;
  x: number;
  y: number;
}

export interface Label {
  text: string;
  /** The middle of the text's baseline. */
  x: number;
  y: number;
  /** A path to the dot, for a label that is not beside it. */
  leader?: string;
}

const COLUMN_WIDTH = 6.6;
const LINE = 15;
const DOT_RADIUS = 7;
const LONGEST_TEXT = 30;
const MOST_LABELS = 60;
/** Where to try, as a side (-1 left, 0 middle, 1 right) and a number of lines down. Nearest first. */
const SPOTS = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  ...[-1, 1, -2, 2, 3, -3, 4, -4, 5].flatMap((lines) => [
    [1, lines],
    [-1, lines],
  ]),
];

/** Gives each dot, in order of merit, the nearest free spot. One that finds none has only its tooltip. */
export function placeLabels(dots: Dot[], area: Box): Label[] {
  const taken = dots.map(({ x, y }) => boxAround(x, y, DOT_RADIUS, DOT_RADIUS));
  const labels: Label[] = [];
  for (const dot of dots.slice(0, MOST_LABELS)) {
    const letters = [...dot.title];
    const text = letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join('')}…` : dot.title;
    const half = Math.ceil((stringWidth(text) * COLUMN_WIDTH) / 2);
    for (const [side = 0, lines = 0] of SPOTS) {
      const [x, y] = [dot.x + side * (half + DOT_RADIUS + 4), dot.y + lines * (LINE + 1)];
      const box = boxAround(x, y, half, LINE / 2);
      if (!within(box, area) || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      const leader = side !== 0 && lines !== 0 ? `M${dot.x} ${dot.y}L${x - side * (half + 1)} ${y}` : undefined;
      labels.push({ text, x, y: y + 4, leader });
      break;
    }
  }
  return labels;
}

function boxAround(x: number, y: number, halfWidth: number, halfHeight: number): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

function within(box: Box, area: Box): boolean {
  return box.left >= area.left && box.right <= area.right && box.top >= area.top && box.bottom <= area.bottom;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
