// Follows every number on the page through a play, and notes which gesture each change came after.
import type { Step } from '@benchpipe/records';
import { shorten, unitsIn } from '../sight/captions.ts';
import type { Control, Reading, View } from '../sight/view.ts';
import { now } from '../world/clock.ts';

/** One number through time. */
export interface Series {
  /** What the steps call it. No two have the same. */
  name: string;
  reading: Reading;
  first: number;
  value: number;
  moves: Move[];
  firstSeenMs: number;
  firstStep: Step;
  /** It first appeared in answer to a gesture that opened nothing, as a message does. */
  message: boolean;
  /** Game time for which it has been on show. */
  shownMs: number;
  /** The last look in which it was on show. */
  look: number;
  /** How often it changed with no gesture to account for it. */
  drifts: number;
}

export interface Move {
  atMs: number;
  from: number;
  to: number;
  step: Step;
  /** The last gesture before it, if that was recent. */
  turn?: Turn;
  /** It came with that gesture, or in the frame after. */
  prompt: boolean;
}

/** One gesture, as the play that made it knows it. */
export interface Turn {
  step: Step;
  control?: Control;
  atMs: number;
  endMs: number;
  before: View;
  /** Each number's change that came with it, or that was a fall soon after it. */
  changes: Map<Series, number>;
}

/** A page that redraws once a second may show a gesture's effect this late. */
export const SLOWEST_DISPLAY_MS = 1100;
/** Falls this close together are one fall, counted down by a tween. */
const TWEEN_GAP_MS = 300;
const MOST_SERIES = 600;
const LONGEST_NAME = 16;
/** Languages in which `1.250` is over a thousand. */
const DOT_GROUPS = /^(?:de|es|it|pt|nl|tr|id|da)/;

export const allSeries: Series[] = [];

const byPlace = new Map<string, Series>();
/** Every series that has had a key, and a caption. */
const byKey = new Map<string, Series[]>();
const byCaption = new Map<string, Series[]>();
const byReading = new WeakMap<Reading, Series>();
const timesNamed = new Map<string, number>();
let showing: Series[] = [];
let lastView: View | undefined;
let looks = 0;
let lookedAt = 0;

/** Takes in a look. `prompt` says that nothing but `turn` lies between it and the look before. */
export function followNumbers(view: View, turn: Turn | undefined, prompt: boolean, stepNow: () => Step): void {
  for (const series of showing) series.shownMs += now() - lookedAt;
  lookedAt = now();
  if (view.readings === lastView?.readings) return;
  const message = prompt && view.controls.length === lastView?.controls.length;
  const watched = new Set(showing);
  lastView = view;
  looks++;
  const matched = view.readings.map((reading) => claim(byReading.get(reading) ?? byPlace.get(placeOf(reading))));
  showing = [];
  for (const [at, reading] of view.readings.entries()) {
    const series = matched[at] ?? claim(movedOrReworded(reading)) ?? open(reading, message, stepNow);
    if (!series) continue;
    showing.push(series);
    if (series.reading === reading) continue;
    remember(series, reading);
    const to = valueNear(reading, series.value);
    // What changed while it was out of sight was not changed by the gesture that brought it back.
    if (!Object.is(series.value, to)) move(series, to, stepNow(), watched.has(series) ? { turn, prompt } : undefined);
  }
}

export function isShowing(series: Series): boolean {
  return series.look === looks;
}

/** Of the two things that `1.250` can mean, the one nearer to what the number was before. */
export function valueNear({ value, otherValue }: Reading, before: number): number {
  return otherValue !== undefined && Math.abs(otherValue - before) < 10 * Math.abs(value - before) && before >= 100
    ? otherValue
    : value;
}

/** JSON has no NaN. */
export function shown(value: number): number | 'NaN' {
  return Number.isFinite(value) ? value : 'NaN';
}

function claim(series: Series | undefined): Series | undefined {
  if (!series || isShowing(series)) return undefined;
  series.look = looks;
  return series;
}

/** A number keeps its identity when only its place changes, or only its wording, as from `1 coin` to `2 coins`. */
function movedOrReworded(reading: Reading): Series | undefined {
  const isGone = (series: Series): boolean => !isShowing(series) && series.reading.amount === reading.amount;
  const hasOwnId = /^#[^/]*:0\.0$/.test(reading.key);
  const isAkin = ({ caption }: Reading): boolean =>
    unitsIn(caption).some((unit) => unitsIn(reading.caption).includes(unit));
  const reworded = byKey
    .get(reading.key)
    ?.find((one) => isGone(one) && one.reading.key === reading.key && (hasOwnId || isAkin(one.reading)));
  if (reworded || reading.within || reading.caption === '') return reworded;
  return byCaption
    .get(reading.caption)
    ?.find((one) => isGone(one) && one.reading.caption === reading.caption && !one.reading.within);
}

function open(reading: Reading, message: boolean, stepNow: () => Step): Series | undefined {
  if (allSeries.length >= MOST_SERIES) return undefined;
  const value = DOT_GROUPS.test(document.documentElement.lang) ? (reading.otherValue ?? reading.value) : reading.value;
  const series: Series = {
    name: nameFor(reading),
    reading,
    first: value,
    value,
    moves: [],
    firstSeenMs: now(),
    firstStep: stepNow(),
    message,
    shownMs: 0,
    look: looks,
    drifts: 0,
  };
  allSeries.push(series);
  remember(series, reading);
  return series;
}

function nameFor({ caption, element }: Reading): string {
  // A canvas's id says nothing of any one number on it.
  const id = element.localName === 'canvas' ? '' : element.id;
  const name = shorten(caption.replace(/^[\s:=(/]+|[\s:=(/).]+$/g, '') || id || 'number', LONGEST_NAME);
  const times = (timesNamed.get(name) ?? 0) + 1;
  timesNamed.set(name, times);
  return times > 1 ? `${name} (${times})` : name;
}

function remember(series: Series, reading: Reading): void {
  const isNew = !byReading.has(series.reading);
  for (const [index, field] of [
    [byKey, 'key'],
    [byCaption, 'caption'],
  ] as const) {
    const listed = isNew || series.reading[field] !== reading[field] ? (index.get(reading[field]) ?? []) : undefined;
    if (listed && !listed.includes(series)) index.set(reading[field], [...listed, series]);
  }
  series.reading = reading;
  byPlace.set(placeOf(reading), series);
  byReading.set(reading, series);
}

function move(series: Series, to: number, step: Step, watched?: Pick<Move, 'turn' | 'prompt'>): void {
  const from = series.value;
  series.value = to;
  const { prompt = false, turn: last } = watched ?? {};
  const previous = series.moves.at(-1);
  const isTween =
    !prompt &&
    to < from &&
    previous &&
    previous.to < previous.from &&
    !previous.prompt &&
    now() - previous.atMs <= TWEEN_GAP_MS;
  // A gesture that raised it on the spot did not also take from it.
  const wasRaised = last && to < from && previous?.prompt && previous.to > previous.from && previous.atMs === last.atMs;
  const isRecent = last && now() - last.endMs <= SLOWEST_DISPLAY_MS && !wasRaised;
  const turn = isTween ? previous.turn : isRecent ? last : undefined;
  series.moves.push({ atMs: now(), from, to, step, turn, prompt });
  if (watched && !prompt) series.drifts++;
  if (turn && (prompt || to < from)) turn.changes.set(series, (turn.changes.get(series) ?? 0) + to - from);
}

function placeOf({ key, caption }: Reading): string {
  return `${key}|${caption}`;
}
