// The script's pointer and keys, drawn over the game.
import type { Step } from '@benchpipe/records';
import { part } from './dom.ts';

const SHOWN_MS = 600;
const PRESSED = [
  { opacity: 0.9, scale: 0.3 },
  { opacity: 0, scale: 1.4 },
];

export function showHand({ action, value, holdMs = 0 }: Step, speed: number, point?: [number, number]): void {
  if (point) {
    part('pointer').hidden = false;
    part('pointer').style.translate = `${Number(point[0])}px ${Number(point[1])}px`;
    if (action !== 'hover') part('ripple').animate(PRESSED, SHOWN_MS);
  }
  if (action !== 'key' && action !== 'type') return;
  part('key').textContent = value === ' ' ? 'Space' : (value ?? '');
  part('key').animate({ opacity: [1, 1, 0] }, SHOWN_MS + holdMs / speed);
}

export function hideHand(): void {
  part('pointer').hidden = true;
}
