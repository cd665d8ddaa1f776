// A short play that is to be compared with another.
import { note, observe } from '@benchpipe/page/log/log';
import { setPainting } from '@benchpipe/page/sight/canvas';
import { everyMatch } from '@benchpipe/page/sight/changes';
import { hasListener, listensFor } from '@benchpipe/page/sight/listeners';
import { hash } from '@benchpipe/page/sight/parts';
import { pixelHashOf } from '@benchpipe/page/sight/pixels';
import { canvasesOnShow, scene } from '@benchpipe/page/sight/scene';
import { DESTROYS } from '@benchpipe/page/words';
import { wait } from '@benchpipe/page/world/clock';
import { usable } from '../../core/play/options.ts';
import { stampOf, without } from '../geometry.ts';
import { type ArcadeNotes, type Input, type Offered, type Opening, type Probe, type Sight, SLOT_MS } from '../notes.ts';
import { AGAIN, ASIDES, BEGINS, DIRECTIONS, ENDS, NAMES } from '../words.ts';
import { give } from './field.ts';
import { open, pausesOnShow } from './opening.ts';

/** The frames that are really painted before the pixels are read. */
const PAINTED_MS = 50;
const AFTERMATH_MS = 350;

export async function probeArcade({ opening, inputs }: { opening: Opening; inputs: Input[] }): Promise<Probe> {
  setPainting(false);
  await wait(0);
  const firstText = proseOnShow();
  const { choices, ...opened } = await open(opening);
  note({ opened } satisfies Partial<ArcadeNotes>);
  const [before, prose, pauses] = [observe().text, proseOnShow(), pausesOnShow()];
  const hashes: number[] = [];
  let early: Sight[] = [];
  for (const input of inputs) {
    await give(input, SLOT_MS.held);
    early = sights();
    await wait(SLOT_MS.whole - SLOT_MS.held - PAINTED_MS);
    setPainting(true);
    await wait(PAINTED_MS);
    setPainting(false);
    // Of a long play, only the game itself is compared: not when it ends, nor the next one that an input may begin.
    if (inputs.length > 2 && endsIn(observe().text) > endsIn(before)) break;
    hashes.push(paintedHash());
  }
  const late = sights();
  const words = new Set(wordsIn(observe().text));
  const isOver = endsIn(observe().text) > endsIn(before);
  const isPaused = pausesOnShow() > pauses;
  await wait(AFTERMATH_MS);
  return {
    early,
    late,
    hashes,
    goesOn: without(sights(), late).length > 0,
    hasClearedWords: wordsIn(before).filter((word) => !words.has(word)).length > 1,
    isPaused,
    isOver,
    page: offered(`${firstText} ${prose}`, choices),
  };
}

function sights(): Sight[] {
  return scene().map(({ element, ...sight }) => sight);
}

/** Pixels tell what a person would see, where drawing calls may paint black on black. */
function paintedHash(): number {
  const boxes = scene().filter(({ element }) => element.localName !== 'canvas');
  return hash(`${boxes.map(stampOf)} ${canvasesOnShow().map(pixelHashOf)}`, 0);
}

/** The text less the buttons: an arrow on one is for a finger, and names no key. */
function proseOnShow(): string {
  const { text, controls } = observe();
  return controls.reduce((rest, { label }) => (label.length <= 3 ? rest.replace(label, '') : rest), text);
}

function endsIn(text: string): number {
  return [ENDS, AGAIN].flatMap((words) => text.match(words) ?? []).length;
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

function buttonsOnShow(): Offered['buttons'] {
  const labels = usable(observe().controls).flatMap(({ label, spot }) =>
    spot || !label || label.length > 12 ? [] : label,
  );
  const pad = DIRECTIONS.map((words): Input => {
    const label = labels.find((one) => words.test(one));
    return label ? `button ${label}` : 'rest';
  });
  const others = labels
    .filter((label) => [AGAIN, ASIDES, BEGINS, DESTROYS, ...DIRECTIONS].every((words) => label.search(words) === -1))
    .map((label): Input => `button ${label}`);
  const hasPad = pad.filter((input) => input !== 'rest').length > 1;
  return { pad: hasPad ? (pad as Offered['buttons']['pad']) : undefined, others: hasPad ? others.slice(0, 2) : [] };
}

function offered(text: string, choices: number): Offered {
  const hears = (...types: string[]): boolean =>
    types.some((type) => hasListener(type) || listensFor(document.body, type) || everyMatch(`[on${type}]`).length > 0);
  // P pauses, R restarts, M mutes and N begins anew.
  const letters = text.match(/(?<![\p{L}\d'’])[A-HJ-LOQS-Z](?![\p{L}\d'’])/gu) ?? [];
  return {
    choices,
    hears: {
      keys: hears('keydown', 'keyup', 'keypress'),
      pointer: hears('mousemove', 'pointermove'),
      press: hears('click', 'mousedown', 'pointerdown', 'mouseup', 'pointerup'),
    },
    names: { arrows: NAMES.arrows.test(text), wasd: NAMES.wasd.test(text) },
    buttons: buttonsOnShow(),
    letters: [...new Set(letters.map((letter) => letter.toLowerCase()))].slice(0, 6),
  };
}
