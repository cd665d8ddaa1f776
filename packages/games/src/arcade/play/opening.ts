// Gets a game going.
import { focused } from '@benchpipe/page/hand/focus';
import { act, observe } from '@benchpipe/page/log/log';
import { shownControl } from '@benchpipe/page/sight/look';
import type { Reading } from '@benchpipe/page/sight/view';
import { wait } from '@benchpipe/page/world/clock';
import { ANSWER_MS, type ArcadeNotes, type Opening, wordsFor } from '../notes.ts';
import { BEGINS, PAUSED } from '../words.ts';
import { give, scrollToField } from './field.ts';
import { distinct, likelyOffers, type Offer, otherOffers } from './offers.ts';

/** Short, since a game that starts by itself may be lost within a second. */
const LOADING_MS = 100;
const MOST_SCREENS = 4;
const COUNTDOWN = { longestMs: 6000, goMs: 1500, stepMs: 100, leastPx: 28 };

/** Also says how many choices there were. */
export async function open({ choice, afterMs, lead }: Opening): Promise<ArcadeNotes['opened'] & { choices: number }> {
  await wait(LOADING_MS + afterMs);
  scrollToField();
  const likely = likelyOffers(BEGINS);
  // To do nothing is the likeliest where nothing is offered, and else the next.
  const all = distinct([...likely, ...otherOffers([])]);
  const choices = likely.length > 0 ? [all[0], undefined, ...all.slice(1)] : [undefined, ...all];
  const first = choices[choice];
  if (first) await takeAndFollow(first, likely);
  for (const input of lead) {
    await watchCountdown(() => give(input));
    if (!input.startsWith('wait')) await wait(ANSWER_MS);
  }
  const isStillAsking = likelyOffers(BEGINS).find(({ name }) => name === likely[0]?.name);
  return {
    how: first?.name ?? lead.filter((input) => !input.startsWith('wait')).map(wordsFor)[0],
    prompt: isStillAsking?.prompt,
    choices: choices.length,
  };
}

/** Takes an offer, then any that it leads to: a menu, a page of rules, `Press Space to launch`. */
export async function takeAndFollow(first: Offer, known: Offer[]): Promise<void> {
  const seen = new Set([first, ...known].map(({ name, prompt }) => name + prompt));
  let offer: Offer | undefined = first;
  for (let screens = 0; offer && screens < MOST_SCREENS; screens++) {
    const pauses = pausesOnShow();
    await watchCountdown(offer.take);
    if (pausesOnShow() > pauses && /paused/i.test(observe().text)) await offer.take();
    const offers = likelyOffers(BEGINS);
    offer = offers.find(
      ({ name, prompt }) => !seen.has(name + prompt) && !/again|re-?(?:start|try|play)/i.test(prompt ?? ''),
    );
    for (const { name, prompt } of offers) seen.add(name + prompt);
  }
  scrollToField();
  // Space would press the button again for as long as it has the focus.
  if (focused().matches('button') && shownControl(focused())) await act({ action: 'press', point: { x: 1, y: 1 } });
}

export function pausesOnShow(): number {
  return observe().text.match(PAUSED)?.length ?? 0;
}

/** Where `action` brings up a lone 3, waits until it has been counted down. */
async function watchCountdown(action: () => Promise<unknown>): Promise<void> {
  const known = new Set(observe().readings.map(({ key, value }) => `${key} ${value}`));
  await action();
  await wait(ANSWER_MS);
  const isCount = ({ key, value, caption }: Reading): boolean =>
    !known.has(`${key} ${value}`) && (value === 3 || value === 5) && !/li[fv]e|ball|ship|shield|[❤♥]/i.test(caption);
  const count = observe().readings.find(isCount);
  if (!count || !isLarge(count)) return;
  const isCounting = (): boolean =>
    observe().readings.some(
      ({ element, value, fontSize }) =>
        element === count.element && value >= 1 && value <= count.value && fontSize >= count.fontSize / 2,
    );
  for (let waited = 0; waited < COUNTDOWN.longestMs && isCounting(); waited += COUNTDOWN.stepMs)
    await wait(COUNTDOWN.stepMs);
  for (let waited = 0; waited < COUNTDOWN.goMs && /\bgo!|^go\b| GO\b/i.test(observe().text); waited += COUNTDOWN.stepMs)
    await wait(COUNTDOWN.stepMs);
}

function isLarge({ element, fontSize }: Reading): boolean {
  return (element instanceof SVGElement ? element.getBoundingClientRect().height : fontSize) >= COUNTDOWN.leastPx;
}
