// The steps beside the game, with each check at the moment that decided it.
import type { Step } from '@benchpipe/records';
import { effectOf, MARKS, whatOf } from '@benchpipe/records/steps';
import type { Game } from '../messages.ts';
import { make, part } from './dom.ts';

const HOLD_STILL_MS = 1500;

let touchedAt = -HOLD_STILL_MS;

export function listSteps({ plays, checks }: Game, play: number): void {
  const numbers = new Map<string, number | string>();
  const items = (plays[play]?.steps ?? []).map((step, index) => {
    const decided = checks
      .filter(({ at }) => at?.play === play && at.step === index)
      .map(({ id, status, evidence }) => make('span', `decided ${status}`, `${MARKS[status]} ${id}: ${evidence}`));
    const words = make('span', '', make('b', '', whatOf(step)), ' ', effectOf([step], numbers), ...decided);
    const button = make('button', '', make('time', '', timeOf(step)), words);
    button.dataset.step = String(index);
    return Object.assign(make('li', '', button), { hidden: step.action === 'scroll' && decided.length === 0 });
  });
  part('steps').replaceChildren(...items);
  part('steps').onpointermove = part('steps').onwheel = ({ timeStamp }: Event) => {
    touchedAt = timeStamp;
  };
}

export function markCurrent(index: number): void {
  const list = part('steps');
  const item = list.children[index] as HTMLElement | undefined;
  if (!item || item.hidden) return;
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  item.setAttribute('aria-current', 'step');
  // A list that moves under the pointer cannot be pressed.
  if (performance.now() > touchedAt + HOLD_STILL_MS) list.scrollTop = item.offsetTop - list.clientHeight / 3;
}

export function markDifference(index: number, how: string): void {
  const item = part('steps').children[index] as HTMLElement | undefined;
  if (!item || item.querySelector('.differs')) return;
  item.hidden = false;
  item.querySelector('button > span')?.append(make('span', 'decided differs', `≠ ${how}`));
}

export function timeOf({ ms }: Step): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
