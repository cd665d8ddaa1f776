// Whether a card is seen to move as it turns.
import { isWithin, roots } from '../sight/changes.ts';
import { cssOf } from '../sight/css.ts';
import { onMotion } from '../world/animations.ts';
import { setup } from '../world/link.ts';
import { watch } from '../world/watch.ts';
import { type Board, TURN_MS } from './board.ts';
import type { MemoryTrace } from './trace.ts';

const SHORTEST_MS = 30;
/** A script that sets this many styles in a row is drawing the frames itself. */
const FEWEST_FRAMES = 4;
const MOVING = ['transform', 'rotate', 'scale', 'opacity', 'background-color', 'color'];

/** Call before pressing the first card, and await the result after. It lets the turn run its course. */
export function watchFlip(board: Board): () => Promise<MemoryTrace['animation']> {
  const parts = (): Element[] => [board.card(0), ...board.card(0).querySelectorAll('*')];
  const before = new Map(setup.layout ? [] : parts().map((part) => [part, MOVING.map(cssOf(part))]));
  let found: string | undefined;
  const note = (element: Element | null, ms: number): void => {
    if (element && ms >= SHORTEST_MS && isWithin(element, board.card(0))) found ??= `over ${Math.round(ms)} ms`;
  };
  onMotion(({ element, durationMs }) => note(element, durationMs));

  return async () => {
    const frames = new Set<string>();
    let doubtful = false;
    await watch(TURN_MS, () => {
      frames.add(
        parts()
          .map((part) => part.getAttribute('style'))
          .join(),
      );
      if (setup.layout && setup.realTime)
        for (const { effect } of roots().flatMap((root) => root.getAnimations()))
          note((effect as KeyframeEffect).target, Number(effect?.getComputedTiming().duration));
      for (const part of setup.layout ? [] : parts()) {
        note(part, declaredMs(part, before.get(part)));
        doubtful ||= /[1-9]/.test(timingOf(part, 'transition') + timingOf(part, 'animation'));
      }
      return false;
    });
    onMotion(() => {});
    if (frames.size >= FEWEST_FRAMES) found ??= 'frame by frame';
    return found ?? (doubtful || (!setup.layout && mayAnimateUnseen()) ? undefined : null);
  };
}

/** An engine without layout runs no animation, so this reads what the styles declare. A new element has no transition. */
function declaredMs(part: Element, before?: string[]): number {
  const css = cssOf(part);
  const changed = MOVING.filter((property, at) => before && css(property) !== before[at]);
  const transition = `${css('transition')} ${css('transition-property')}`;
  const eased = changed.some(
    (property) => transition.includes(property.split('-')[0] ?? '') || /\ball\b|^[\d.]/.test(transition),
  );
  const timing = `${eased ? timingOf(part, 'transition') : ''} ${timingOf(part, 'animation')}`;
  return Math.max(
    0,
    ...[...timing.matchAll(/([\d.]+)(m?)s\b/g)].map(([, time, milli]) => Number(time) * (milli ? 1 : 1000)),
  );
}

function timingOf(part: Element, kind: 'transition' | 'animation'): string {
  return `${cssOf(part)(kind)} ${cssOf(part)(`${kind}-duration`)}`;
}

/** Pseudo-elements and `Element.animate` are beyond such an engine. */
function mayAnimateUnseen(): boolean {
  return /:(?:before|after)[^{}]*\{[^}]*(?:transition|animation)/.test(
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join(),
  );
}
