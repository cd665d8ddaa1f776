import { nameOf } from '@benchpipe/page/log/describe';
import { note, observe } from '@benchpipe/page/log/log';
import { drawings } from '@benchpipe/page/sight/canvas';
import { changeCount, everyMatch, roots } from '@benchpipe/page/sight/changes';
import { hash } from '@benchpipe/page/sight/parts';
import { pixelHashOf } from '@benchpipe/page/sight/pixels';
import { wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { blind, setup } from '@benchpipe/page/world/link';
import { sweep } from '../core/play/search.ts';
import { fillEmptyFields } from '../core/play/starters.ts';
import type { SmokeNotes } from './notes.ts';

const OPENING_MS = 1000;
const ANSWER_MS = 300;
const LONGEST_TEXT = 60;

/** Uses each control of a page once, with every gesture that it listens for, and notes whether anything answers. */
export async function playSmoke(): Promise<void> {
  await wait(OPENING_MS);
  const content = {
    text: observe().text.slice(0, LONGEST_TEXT),
    pictures: everyMatch('img, svg, canvas, video').length,
  };
  note({ content } satisfies Partial<SmokeNotes>);
  let reaction: SmokeNotes['reaction'] | undefined;
  let isOperated = false;
  await sweep(async ({ action, control, value }, perform) => {
    isOperated ||= control !== undefined && !control.doubtful && !control.spot;
    if (action === 'press') await fillEmptyFields();
    const isQuiet = reaction !== undefined || !(await stirs(() => wait(ANSWER_MS)));
    const atOnce = await stirs(perform);
    const later = await stirs(() => wait(ANSWER_MS));
    // On a page that moves by itself, only a change at the very moment of the input can be put down to it.
    if (!reaction && (atOnce || (later && isQuiet))) {
      reaction = { to: control ? `a ${action} on "${nameOf(control)}"` : `the ${value?.trim() || 'space'} key` };
      note({ reaction });
    }
    return false;
  });
  if (!reaction) await noteMovement(isOperated);
  content.text ||= observe().text.slice(0, LONGEST_TEXT);
}

/** For a play that is compared with the first. */
export function noteAppearance(): void {
  note({ restless: { appearance: hash(appearance(), 0) } } satisfies Partial<SmokeNotes>);
}

async function noteMovement(hasControls: boolean): Promise<void> {
  if (!setup.layout && everyMatch('canvas').length > 0)
    blind('draws on a canvas, which takes a browser to see; use --engine chromium');
  const moves = await movesByItself();
  if (!hasControls) note((moves ? { reaction: {} } : { frozen: {} }) satisfies Partial<SmokeNotes>);
  else if (moves) noteAppearance();
}

async function movesByItself(): Promise<boolean> {
  // Asking an engine without layout for its animations leaves the check unknown, so it is asked only where there may be one.
  const asked = setup.layout || everyMatch('*').some(mayAnimateForEver) ? roots() : [];
  const isAnimated = asked.some((root) =>
    root.getAnimations().some(({ effect }) => runsForEver(effect as KeyframeEffect | null)),
  );
  return (
    isAnimated ||
    everyMatch('svg [repeatCount=indefinite][dur]').length > 0 ||
    stirs(() => wait(2 * OPENING_MS + ANSWER_MS))
  );
}

function runsForEver(effect: KeyframeEffect | null): boolean {
  if (!effect?.target || effect.getTiming().iterations !== Number.POSITIVE_INFINITY) return false;
  return getComputedStyle(effect.target, effect.pseudoElement).animationPlayState !== 'paused';
}

function mayAnimateForEver(element: Element): boolean {
  const repeats = (pseudo?: string): boolean =>
    getComputedStyle(element, pseudo).getPropertyValue('animation-iteration-count').includes('infinite');
  return element.getAnimations().length > 0 || [undefined, '::before', '::after'].some(repeats);
}

async function stirs(act: () => Promise<unknown>): Promise<boolean> {
  const before = appearance();
  const changes = changeCount();
  await act();
  return takeDialogs().length > 0 || ((changeCount() !== changes || drawings.size > 0) && appearance() !== before);
}

function appearance(): string {
  const markup = roots().map((root) => ('body' in root ? root.documentElement?.outerHTML : root.innerHTML));
  const drawn = [...drawings].map(([canvas, { texts, shapes, needsPixels }]) =>
    needsPixels ? pixelHashOf(canvas) : JSON.stringify([texts, shapes]),
  );
  return [...markup, ...drawn, observe().text, ...observe().controls.map(({ marks }) => marks)].join();
}
