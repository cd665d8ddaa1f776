// Some games move an obstacle by a CSS animation and ask where it has got to, so it cannot jump to its end as others do.
import { rulesOf } from '../sight/rules.ts';
import { FRAME_MS, later, now } from './clock.ts';

const MOVES = /\b(?:left|right|top|bottom|translate[XY]?)\b|margin/;

let movedAtMs = Number.NEGATIVE_INFINITY;
let known = { sheets: 0, isMoving: false };

export function hasMovingKeyframes(): boolean {
  const { styleSheets } = document;
  if (styleSheets.length !== known.sheets) {
    const isMoving = [...styleSheets]
      .flatMap(rulesOf)
      .some((rule) => rule instanceof CSSKeyframesRule && MOVES.test(rule.cssText));
    known = { sheets: styleSheets.length, isMoving };
  }
  return known.isMoving;
}

/** Whether something is being moved now, which no mutation shows. */
export function hasMovement(): boolean {
  return now() - movedAtMs < 1000;
}

export function movesSomething(effect: KeyframeEffect): boolean {
  return MOVES.test(JSON.stringify(effect.getKeyframes()));
}

export function runOnGameTime(animation: Animation, endMs: number): void {
  const { target } = animation.effect as KeyframeEffect;
  let [doneMs, tickedAt] = [0, now()];
  const tick = (): void => {
    if (animation.playState === 'idle' || !target?.isConnected) return;
    if (getComputedStyle(target).animationPlayState !== 'paused') doneMs += now() - tickedAt;
    tickedAt = movedAtMs = now();
    animation.currentTime = Math.min(doneMs, endMs);
    if (doneMs >= endMs) animation.finish();
    else later(FRAME_MS, tick);
  };
  animation.pause();
  tick();
}
