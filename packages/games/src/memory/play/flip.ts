// Whether a card is seen to move as it turns.
import { isWithin, roots } from '@benchpipe/page/sight/changes';
import { cssOf } from '@benchpipe/page/sight/css';
import type { Css } from '@benchpipe/page/sight/pose';
import { watch } from '@benchpipe/page/sight/watch';
import { onMotion } from '@benchpipe/page/world/animations';
import { setup } from '@benchpipe/page/world/link';
import type { Deal } from '../notes.ts';
import { type Board, TURN_MS } from './board.ts';

const SHORTEST_MS = 30;
/** A script that sets this many styles in a row is drawing the frames itself. */
const FEWEST_FRAMES = 4;
const MOVING = ['transform', 'rotate', 'scale', 'opacity', 'background-color', 'color'];

/** Call before pressing the first card, and await the result after. It lets the turn run its course. */
export function watchFlip(board: Board): () => Promise<Deal['animation']> {
  const parts = (): Element[] => [board.card(0), ...board.card(0).querySelectorAll('*')];
  let found: string | undefined;
  const note = (element: Element | null, ms: number): void => {
    if (element && ms >= SHORTEST_MS && isWithin(element, board.card(0))) found ??= `over ${Math.round(ms)} ms`;
  };
  onMotion(({ element, durationMs }) => note(element, durationMs));

  // An engine without layout runs no animation, so there the styles are read for what they declare.
  const earlier = new Map<Element, string[][]>();
  let doubtful = false;
  const readStyles = (part: Element): void => {
    const styles = [cssOf(part), cssOf(part, '::before'), cssOf(part, '::after')];
    for (const [at, css] of styles.entries()) {
      const before = earlier.get(part)?.[at];
      const changed = MOVING.filter((property, index) => before && css(property) !== before[index]);
      if (changed.some((property) => eases(css, property))) note(part, longestMs(transitionOf(css)));
      if (pressed) note(part, longestMs(css('animation-duration')));
      doubtful ||= longestMs(transitionOf(css)) > 0;
    }
    if (part.getAnimations().length > 0) found ??= 'by a script';
    earlier.set(
      part,
      styles.map((css) => MOVING.map(css)),
    );
  };
  let pressed = false;
  if (!setup.layout) parts().forEach(readStyles);

  return async () => {
    pressed = true;
    const frames = new Set<string>();
    await watch(TURN_MS, () => {
      frames.add(
        parts()
          .map((part) => part.getAttribute('style'))
          .join(),
      );
      if (!setup.layout) parts().forEach(readStyles);
      else if (setup.realTime)
        for (const { effect } of roots().flatMap((root) => root.getAnimations()))
          note((effect as KeyframeEffect).target, Number(effect?.getComputedTiming().duration));
      return false;
    });
    onMotion(() => {});
    if (frames.size >= FEWEST_FRAMES) found ??= 'frame by frame';
    return found ?? (doubtful ? undefined : null);
  };
}

function transitionOf(css: Css): string {
  return `${css('transition')} ${css('transition-property')} ${css('transition-duration')}`.trim();
}

/** A transition that names no property is for all. */
function eases(css: Css, property: string): boolean {
  return new RegExp(`\\b(?:all|${property.split('-')[0]})\\b|^[\\d.]`).test(transitionOf(css));
}

function longestMs(timing: string): number {
  return Math.max(
    0,
    ...[...timing.matchAll(/([\d.]+)(m?)s\b/g)].map(([, time, milli]) => Number(time) * (milli ? 1 : 1000)),
  );
}
