import { nameOf } from '@benchpipe/page/log/describe';
import { note, observe } from '@benchpipe/page/log/log';
import { drawings } from '@benchpipe/page/sight/canvas';
import { changeCount, everyMatch, roots } from '@benchpipe/page/sight/changes';
import { wait } from '@benchpipe/page/world/clock';
import { takeDialogs } from '@benchpipe/page/world/dialogs';
import { setup } from '@benchpipe/page/world/link';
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
    isOperated ||= !control?.doubtful;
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
  if (!isOperated && !reaction && (await movesByItself())) note({ reaction: {} });
  content.text ||= observe().text.slice(0, LONGEST_TEXT);
}

async function movesByItself(): Promise<boolean> {
  // Asking an engine without layout for its animations leaves the check unknown, so it is asked only where there may be one.
  const asked = setup.layout || everyMatch('*').some(mayAnimateForEver) ? roots() : [];
  const isAnimated = asked.some((root) =>
    root.getAnimations().some(({ effect }) => effect?.getTiming().iterations === Number.POSITIVE_INFINITY),
  );
  return isAnimated || stirs(() => wait(2 * OPENING_MS + ANSWER_MS));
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
  const drawn = [...drawings.values()].map(({ texts, shapes }) => JSON.stringify([texts, shapes]));
  return [...markup, ...drawn, observe().text, ...observe().controls.map(({ marks }) => marks)].join();
}
