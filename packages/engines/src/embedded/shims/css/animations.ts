// The events of CSS animations, on the game's clock. Nothing is watched until the page listens for one.
import { onListening } from '../handlers.ts';
import { blind, fire, later } from '../link.ts';
import { isRendered, keyframesOf, propertyOf } from './cascade.ts';
import { split } from './declarations.ts';
import { roots } from './sheets.ts';

const WATCHED = { subtree: true, childList: true, attributes: true };
const PSEUDOS = ['', 'before', 'after'];
const FRAME_MS = 16;

/** By pseudo-element and name. Each run has a token of its own, so that one that was restarted can tell. */
const running = new WeakMap<Element, Map<string, object>>();
const watched = new WeakSet<Node>();
let observer: MutationObserver | undefined;
let hearsIterations = false;

export function installCssAnimations(): void {
  onListening((_, type) => {
    if (/^(?:webkit)?transition/i.test(type)) blind('waits for CSS transitions', 'does not run');
    if (!/^animation(?:end|iteration)$/.test(type)) return;
    hearsIterations ||= type === 'animationiteration';
    observer ??= new MutationObserver(absorb);
    for (const root of roots().filter((root) => !watched.has(root))) {
      watched.add(root);
      observer.observe(root, WATCHED);
      void Promise.resolve().then(() => review(root.querySelectorAll('*')));
    }
  });
}

/** A page restarts an animation by taking it off, measuring something, and putting it on again. */
export function flushAnimations(): void {
  if (observer) absorb(observer.takeRecords());
}

function absorb(records: MutationRecord[]): void {
  const tops = new Set(
    records.flatMap(({ type, target, addedNodes }) => (type === 'attributes' ? [target] : [...addedNodes])),
  );
  const changed = new Set<Element>();
  const walk = (element: Element): void => {
    changed.add(element);
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) walk(child);
  };
  for (const top of tops) if (top.nodeType === 1 && top.isConnected) walk(top as Element);
  review(changed);
}

function review(elements: Iterable<Element>): void {
  for (const element of elements) {
    const before = running.get(element);
    const now = new Map<string, object>();
    for (const pseudo of PSEUDOS) {
      const names = propertyOf(element, 'animation-name', pseudo);
      if (names === 'none' || !isRendered(element)) continue;
      for (const [at, name] of split(names, ',').entries()) {
        const key = `${pseudo} ${name}`;
        if (keyframesOf(element, name)) now.set(key, before?.get(key) ?? start(element, pseudo, name, at));
      }
    }
    if (before || now.size > 0) running.set(element, now);
  }
}

function start(element: Element, pseudo: string, animationName: string, at: number): object {
  const token = {};
  const part = (name: string): string => {
    const list = split(propertyOf(element, `animation-${name}`, pseudo), ',');
    return list[at % list.length] ?? '';
  };
  const [duration, delay] = [milliseconds(part('duration')), milliseconds(part('delay'))];
  const count = part('iteration-count') === 'infinite' ? Number.POSITIVE_INFINITY : Number(part('iteration-count'));
  if (Number.isNaN(duration + delay + count) || part('play-state') === 'paused') {
    blind('waits for a CSS animation with a timing', 'cannot work out');
    return token;
  }
  const send = (type: string): boolean => {
    const details = { animationName, elapsedTime: duration / 1000, pseudoElement: pseudo && `::${pseudo}` };
    const alive = element.isConnected && running.get(element)?.get(`${pseudo} ${animationName}`) === token;
    return alive && fire(element, type, details, { bubbles: true });
  };
  const repeat = (): void => later(Math.max(FRAME_MS, duration), () => send('animationiteration') && repeat());
  if (Number.isFinite(count)) later(Math.max(0, delay + duration * count), () => send('animationend'));
  else if (hearsIterations) repeat();
  return token;
}

function milliseconds(time: string): number {
  const [, amount, unit] = /^(-?[\d.e]+)(m?s)$/.exec(time) ?? [];
  return Number(amount) * (unit === 's' ? 1000 : 1);
}
