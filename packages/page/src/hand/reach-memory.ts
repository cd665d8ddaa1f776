// Finding what is on top costs a layout, which is most of the price of a press. The answer holds for as long as the
// control looks the same and nothing that could cover it has come, gone or moved.
import { coverage } from '../sight/look.ts';
import type { Control } from '../sight/view.ts';
import { now } from '../world/clock.ts';
import { pointReads } from './point-reads.ts';
import type { Blocked, Target } from './reach.ts';

/** Whatever else can change what is on top is found out this often. */
const TRUSTED_MS = { reached: 20_000, blocked: 5000 };

const known = new Map<string, { answer: (Omit<Target, 'element'> & { path: number[] }) | Blocked; until: number }>();

/** `scrolls` counts the player's scrolls, after which a point that the page reads would be stale. */
export function remembered(control: Control, scrolls: number, find: () => Target | Blocked): Target | Blocked {
  const situation = `${control.key}|${control.styled}|${control.looks}|${coverage()}|${pointReads.count > 0 && scrolls}`;
  const { answer, until = 0 } = known.get(situation) ?? {};
  if (answer && now() < until) {
    if (!('path' in answer)) return answer;
    const element = answer.path.reduce(
      (parent: Element | undefined, index) => parent?.children[index],
      control.element,
    );
    if (element && !pointReads.looksUp && !control.spot) return { element, x: answer.x, y: answer.y };
  }
  const found = find();
  if (!('element' in found)) known.set(situation, { answer: found, until: now() + TRUSTED_MS.blocked });
  else {
    const path = pathTo(found.element, control.element);
    if (path) known.set(situation, { answer: { x: found.x, y: found.y, path }, until: now() + TRUSTED_MS.reached });
  }
  return found;
}

function pathTo(element: Element, ancestor: Element): number[] | undefined {
  if (element === ancestor) return [];
  const parent = element.parentElement;
  const above = parent && pathTo(parent, ancestor);
  return parent && above ? [...above, [...parent.children].indexOf(element)] : undefined;
}
