// Everything that a person could do next, from where the page listens. Words only say which is likelier.
import { controlFor, leadsAway } from '@benchpipe/page/hand/reach';
import type { Action } from '@benchpipe/page/log/log';
import { spotControl } from '@benchpipe/page/sight/canvas-view';
import { everyMatch } from '@benchpipe/page/sight/changes';
import { HOVERS, hasListener, isHeard, listensFor } from '@benchpipe/page/sight/listeners';
import { shownControl } from '@benchpipe/page/sight/look';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Control, View } from '@benchpipe/page/sight/view';
import { DRAGS, HOLDS } from '../words.ts';
import { isTypedInto } from './starters.ts';

export interface Option extends Action {
  /** For a key, a stand-in that is never aimed at. */
  subject: Control;
  /** The same for options that should do the same, such as a press on any ripe bush. */
  kind: string;
  /** The page's words or markup suggest it. */
  isLikely: boolean;
  /** It is one of endlessly many, as a typed command is, so no search can try them all. */
  isOpenEnded?: boolean;
}

/** A little over a second, and over two and a half. */
const HOLDS_MS = [1200, 2600];
const KEY_HOLD_MS = 1200;
const WHEEL_PX = [300, -300];
const NAMED_KEYS = [' ', 'Enter', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Escape'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz1234567890'];
const CANVAS_PROBES = 6;
const MOST = { elements: 1500, places: 60, dragSources: 8, dragTargets: 24, commands: 30 };
/** A page with fewer has to be played some other way. */
const FEW_CONTROLS = 3;
const DOWN = ['pointerdown', 'mousedown'];
const UP = ['pointerup', 'mouseup'];

const presses = new WeakMap<Control, Option>();

/** A press on each control, and the next choice of each menu. */
export function pressOn(control: Control): Option {
  if (control.element.localName !== 'select') {
    const option = presses.get(control) ?? optionOf({ action: 'press', control }, true);
    presses.set(control, option);
    return option;
  }
  const { options, selectedIndex } = control.element as HTMLSelectElement;
  const next = [...[...options].slice(selectedIndex + 1), ...options].find(({ disabled }) => !disabled);
  return optionOf({ action: 'choose', control, value: next?.textContent?.trim() }, true);
}

export function usable(controls: Control[]): Control[] {
  return controls.filter((control) => !control.disabled && !leadsAway(control));
}

/** Presses and hovers on what nothing marks as a control, though a listener would hear them. */
export function blindPresses(view: View, random: () => number): Option[] {
  const canvases = new Map(
    view.controls.filter(({ spot }) => spot).map((one) => [one.element as HTMLCanvasElement, one.key]),
  );
  const probes = [...canvases].flatMap(([canvas, key]) =>
    Array.from({ length: CANVAS_PROBES }, () => {
      const spot = spotControl(canvas, key.split('@')[0] ?? '', random() * canvas.width, random() * canvas.height);
      return { ...spot, group: key.split('@')[0] ?? '', doubtful: true };
    }),
  );
  const heard = placesOn(view).filter(
    ({ element }) => isHeard(element, 'click', ...DOWN, ...UP) || HOVERS.some((type) => listensFor(element, type)),
  );
  return [...probes, ...heard].map((control) => optionOf({ action: 'press', control }, false));
}

/** Every gesture other than a press that the page would hear. */
export function otherGestures(view: View, random: () => number): Option[] {
  const controls = usable(view.controls);
  const holds = HOLDS.test(view.text);
  return [
    ...controls.flatMap((control) => gesturesOn(control, holds)),
    ...drags(view, controls, random),
    ...fields(view),
    ...keys(view.text, holds),
  ];
}

function gesturesOn(control: Control, holds: boolean): Option[] {
  const { element } = control;
  const canHold = isHeard(element, ...DOWN) && (isHeard(element, ...UP) || UP.some(hasListener));
  return [
    ...(isHeard(element, 'dblclick') ? [optionOf({ action: 'double-press', control }, true)] : []),
    ...(isHeard(element, 'contextmenu', 'auxclick') ? [optionOf({ action: 'right-press', control }, true)] : []),
    ...(canHold ? HOLDS_MS.map((holdMs) => optionOf({ action: 'hold', control, holdMs }, holds)) : []),
    ...(isHeard(element, 'wheel')
      ? WHEEL_PX.map((px) => optionOf({ action: 'wheel', control, value: String(px) }, true))
      : []),
  ];
}

/** One drag for each kind of source and each kind of target, between two that are picked by chance. */
function drags(view: View, controls: Control[], random: () => number): Option[] {
  const isNative = ({ element }: Control): boolean => element.closest('[draggable=true]') !== null;
  const follows = [...UP, ...HOVERS].some(hasListener);
  const sources = controls.filter((control) => isNative(control) || (follows && isHeard(control.element, ...DOWN)));
  if (sources.length === 0) return [];
  const oneOfEach = (all: Control[]): Control[] => {
    const shuffled = all.map((one) => ({ one, place: random() })).sort((a, b) => a.place - b.place);
    return [...new Map(shuffled.map(({ one }) => [kindOf(one), one])).values()];
  };
  const isSaid = DRAGS.test(view.text);
  const places = [...oneOfEach(view.controls), ...oneOfEach(placesOn(view))];
  const dropped = places.filter(({ element }) => isHeard(element, 'drop'));
  return oneOfEach(sources)
    .slice(0, MOST.dragSources)
    .flatMap((control) =>
      (isNative(control) && (dropped.length > 0 || !isHeard(control.element, 'dragend')) ? dropped : places)
        .filter(({ key }) => key !== control.key)
        .slice(0, MOST.dragTargets)
        .map((to) => optionOf({ action: 'drag', control, to }, isSaid || isNative(control))),
    );
}

function fields({ controls }: View): Option[] {
  return everyMatch<HTMLInputElement>('input, textarea, [contenteditable]').flatMap((field) => {
    const isSlider = field.type === 'range' && !field.disabled;
    const found = (isSlider || isTypedInto(field)) && shownControl(field);
    if (!found) return [];
    const control = { ...found, label: '', around: '' };
    const action = isSlider ? 'slide' : 'type';
    const [least, most] = [Number(field.min || 0), Number(field.max || (isSlider ? 100 : 10))];
    if (isSlider || field.type === 'number' || /^\d+$/.test(field.value))
      return [most, Math.ceil((least + most) / 2), least + 1]
        .filter((value) => value !== Number(field.value))
        .map((value) => ({
          ...optionOf({ action, control, value: String(value) }, value === most),
          kind: `${control.key} ${value === most}`,
        }));
    const takesEnter = field.form
      ? isHeard(field.form, 'submit')
      : isHeard(field, 'keydown', 'keyup', 'keypress', 'change');
    const commands = (takesEnter ? commandsOnShow() : []).map((label): Option => {
      const subject = { ...control, key: `${control.key} ${label}`, label, around: label };
      return {
        ...optionOf({ action, control, value: `${label}\n` }, controls.length < FEW_CONTROLS),
        subject,
        isOpenEnded: true,
      };
    });
    return [optionOf({ action, control, value: 'Robin' }, false), ...commands];
  });
}

/** A page that takes typed commands lists them: at the start of a line, in quotes or after a comma. */
function commandsOnShow(): string[] {
  const text = everyMatch('body :not(script, style)').map((one) =>
    one.childElementCount === 0 ? one.textContent : '',
  );
  const pieces = text.join('\n').split(/\n| {2}| [-–—|·] |[,:;"“”()[\]]/);
  const commands = pieces
    .map((piece) => piece.trim().toLowerCase())
    .filter((piece) => /^\p{L}+(?: \p{L}+)?(?: \d)?$/u.test(piece));
  for (const command of commands) if (knownCommands.size < MOST.commands) knownCommands.add(command);
  return [...knownCommands];
}

function keys(text: string, holds: boolean): Option[] {
  if (!['keydown', 'keyup', 'keypress'].some((type) => hasListener(type) || listensFor(document.body, type))) return [];
  const isNamed = (key: string): boolean => {
    if (key.startsWith('Arrow')) return /arrow|wasd|[←↑→↓]/i.test(text);
    if (key.length > 1 || key === ' ')
      return new RegExp(key.trim() || 'space|espa|leer|пробел|空格|スペース', 'i').test(text);
    if (/\d/.test(key))
      return new RegExp(`[[(]${key}[\\])]|(?:press|keys?) ${key}\\b|\\b[01] ?[-–] ?[2-9]\\b`, 'i').test(text);
    return (
      new RegExp(`(?<![\\w'’])${key.toUpperCase()}(?![\\w'’])|[[(]${key}[\\])]`).test(text) ||
      ('wasd'.includes(key) && /wasd/i.test(text))
    );
  };
  if (keysFor !== text) likelyKeys = [...NAMED_KEYS, ...LETTERS].filter(isNamed);
  keysFor = text;
  const tap = (value: string, holdMs?: number): Option => ({
    action: 'key',
    value,
    holdMs,
    subject: { ...controlFor(document.body), key: `key ${value}`, group: `key ${value}` },
    kind: `key ${value} ${holdMs}`,
    isLikely: likelyKeys.includes(value),
  });
  return [
    ...[...NAMED_KEYS, ...LETTERS].map((key) => tap(key)),
    ...(holds ? likelyKeys.map((key) => tap(key, KEY_HOLD_MS)) : []),
  ];
}

const knownCommands = new Set<string>();
let keysFor = '';
let likelyKeys: string[] = [];
let places: { count: number; list: Control[] } | undefined;

/** Things on show that are no controls and hold none: a basket to drop into, a picture with a listener far above it. */
function placesOn({ controls }: View): Control[] {
  const isStale = (place: Control): boolean => !shownControl(place.element);
  if (places?.count === controls.length && !places.list.some(isStale)) return places.list;
  const taken = new Set(controls.map(({ element }) => element));
  const list: Control[] = [];
  for (const element of everyMatch(':not(html, head, head *, body, script)').slice(0, MOST.elements)) {
    const isInside = element.parentElement && taken.has(element.parentElement);
    if (isInside) taken.add(element);
    const place = !taken.has(element) && (element.id || element.childElementCount === 0) && shownControl(element);
    if (place && !controls.some((control) => element.contains(control.element)))
      list.push({ ...place, doubtful: true });
  }
  places = { count: controls.length, list: list.slice(0, MOST.places) };
  return places.list;
}

function optionOf(
  action: Action & { control: Control },
  isLikely: boolean,
  detail = action.holdMs ?? action.value ?? '',
): Option {
  const { control, to } = action;
  const kind = `${action.action} ${detail} ${kindOf(control)}${to ? ` to ${kindOf(to)}` : ''}`;
  return { ...action, subject: control, kind, isLikely };
}

const kinds = new WeakMap<Control, string>();

/** What is not known to be a control may be a line of a log, whose words are always new. */
function kindOf(control: Control): string {
  const { group, label, marks, looks, doubtful, element } = control;
  const kind =
    kinds.get(control) ??
    `${group}#${skeleton(element.id)}|${doubtful && label.length > 4 ? '' : `${skeleton(label)}|${marks}|${looks}`}`;
  kinds.set(control, kind);
  return kind;
}
