// Where the chart's dots and names go. A name is always right beside its dot, so a crowded result grows into a band of lanes.
import { plain } from '@benchpipe/io';
import stringWidth from 'string-width';
import { groupBy } from '../model/collections.ts';

export interface Dot {
  name: string;
  x: number;
  points: number;
  /** It goes below the others of its band, since higher looks better. */
  isPartial?: boolean;
}

/** A dot with its name, whose lines are centred on the dot's height. */
export interface Placed<T extends Dot> {
  dot: T;
  y: number;
  label: { lines: string[]; left: number; right: number };
}

/** The stretch of the vertical axis that stands for one result. */
export interface Band {
  points: number;
  top: number;
  bottom: number;
}

export interface Frame {
  left: number;
  right: number;
  top: number;
  /** The height of a point, where nothing is crowded. */
  perPoint: number;
}

/** Names are set in a monospace font, so that their width is known without a browser. */
export const COLUMN_WIDTH = 7;
export const LINE_HEIGHT = 14;
export const DOT_RADIUS = 5.5;
const TO_OWN_NAME = DOT_RADIUS + 5;
/** Several times the gap between a dot and its own name, so that no name seems to belong to a neighbour. */
const BETWEEN_NEIGHBOURS = 24;
const BETWEEN_LANES = 7;
const LONGEST_LINE = 48;
const MOST_LINES = 3;

type Named<T extends Dot> = Omit<Placed<T>, 'y'> & { from: number; to: number };

/** There is a band for each dot's points and for each of `levels`, from the highest down. */
export function layOut<T extends Dot>(
  dots: T[],
  levels: number[],
  frame: Frame,
): { placed: Placed<T>[]; bands: Band[] } {
  const byPoints = groupBy(dots, ({ points }) => points);
  const placed: Placed<T>[] = [];
  const bands: Band[] = [];
  for (const points of [...new Set([...levels, ...byPoints.keys()])].sort((a, b) => b - a)) {
    const above = bands.at(-1);
    const slack = above ? (above.points - points) * frame.perPoint - laneHeight([]) : 0;
    const top = Math.round((above?.bottom ?? frame.top) + Math.max(0, slack));
    let bottom = top;
    const items = (byPoints.get(points) ?? []).map((dot) => named(dot, frame));
    const [whole, partial] = [items.filter(({ dot }) => !dot.isPartial), items.filter(({ dot }) => dot.isPartial)];
    for (const lane of [...lanesOf(whole), ...lanesOf(partial)]) {
      const height = laneHeight(lane);
      for (const { dot, label } of lane) placed.push({ dot, label, y: bottom + height / 2 });
      bottom += height;
    }
    bands.push({ points, top, bottom: Math.max(bottom, top + laneHeight([])) });
  }
  return { placed, bands };
}

/** On the right if the name fits there, else on the side with more room. */
function named<T extends Dot>(dot: T, frame: Frame): Named<T> {
  const name = plain(dot.name);
  const [roomLeft, roomRight] = [dot.x - TO_OWN_NAME - frame.left, frame.right - dot.x - TO_OWN_NAME];
  const isRight = roomRight >= Math.min(roomLeft, Math.min(stringWidth(name), LONGEST_LINE) * COLUMN_WIDTH);
  const lines = wrapped(name, Math.min(LONGEST_LINE, Math.floor((isRight ? roomRight : roomLeft) / COLUMN_WIDTH)));
  const width = Math.max(...lines.map((line) => stringWidth(line))) * COLUMN_WIDTH;
  const left = isRight ? dot.x + TO_OWN_NAME : dot.x - TO_OWN_NAME - width;
  const label = { lines, left, right: left + width };
  return { dot, label, from: Math.min(left, dot.x - DOT_RADIUS), to: Math.max(label.right, dot.x + DOT_RADIUS) };
}

/** Breaks after a space, slash or hyphen where it can. What is too long loses its middle, since ids differ at the end. */
function wrapped(name: string, columns: number): string[] {
  const pieces = name.split(/(?<=[ /-])/).flatMap((word) => (stringWidth(word.trimEnd()) > columns ? [...word] : word));
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (stringWidth((line + piece).trimEnd()) > columns) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  lines.push(line.trimEnd());
  if (lines.length <= MOST_LINES) return lines;
  return [`${[...(lines[0] ?? '')].slice(0, -1).join('')}…`, ...lines.slice(1 - MOST_LINES)];
}

/** From left to right, each goes into the first lane that has room for it. */
function lanesOf<T extends Dot>(items: Named<T>[]): Named<T>[][] {
  const lanes: Named<T>[][] = [];
  for (const item of items.toSorted((a, b) => a.dot.x - b.dot.x)) {
    const lane = lanes.find((others) => (others.at(-1)?.to ?? 0) + BETWEEN_NEIGHBOURS <= item.from);
    if (lane) lane.push(item);
    else lanes.push([item]);
  }
  return lanes;
}

function laneHeight(lane: Named<Dot>[]): number {
  return Math.max(1, ...lane.map(({ label }) => label.lines.length)) * LINE_HEIGHT + BETWEEN_LANES;
}
