// Finding what is on top costs a layout, which is most of the price of a press. A control that was in reach stays so
// for as long as its surroundings keep their styles, and nothing that could cover it has come, gone or moved.
import { coverage } from '../sight/look.ts';
import type { Control, Point } from '../sight/view.ts';
import { now } from '../world/clock.ts';
import { pointReads } from './point-reads.ts';
import type { Blocked, Target } from './reach.ts';

/** Whatever else can change what is on top is found out this often. */
const TRUSTED_MS = { reached: 30_000, blocked: 5000 };

const places = new Map<string, { answer: Point | Blocked; until: number }>();
/** Which child a press lands on is the same for all controls that look alike. */
const landings = new Map<string, number[]>();

/** `scrolls` counts the player's scrolls, after which a point that the page reads would be stale. */
export function remembered(control: Control, scrolls: number, find: () => Target | Blocked): Target | Blocked {
  const { key, group, surroundings, looks, marks, element } = control;
  const place = `${key}|${surroundings}|${coverage()}|${pointReads.count > 0 && scrolls}`;
  const face = `${group}|${marks}|${looks}|${element.childElementCount}`;
  const path = landings.get(face);
  const { answer, until = 0 } = places.get(path ? place : `${place}|${face}`) ?? {};
  if (answer && now() < until) {
    if (!('x' in answer)) return answer;
    const landing = path?.reduce((parent: Element | undefined, index) => parent?.children[index], element);
    if (landing && !pointReads.looksUp && !control.spot) return { ...answer, element: landing };
  }
  const found = find();
  const landed = 'element' in found ? pathTo(found.element, element) : undefined;
  if (landed) landings.set(face, landed);
  // A face that was never reached may be the cause, so it says nothing of the control's other faces.
  places.set(landed || path ? place : `${place}|${face}`, {
    answer: found,
    until: now() + TRUSTED_MS[landed ? 'reached' : 'blocked'],
  });
  return found;
}

function pathTo(element: Element, ancestor: Element): number[] | undefined {
  if (element === ancestor) return [];
  const parent = element.parentElement;
  const above = parent && pathTo(parent, ancestor);
  return parent && above ? [...above, [...parent.children].indexOf(element)] : undefined;
}
