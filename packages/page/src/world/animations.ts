// CSS animations on the game's clock. Each jumps to how it ends as soon as it is seen, so the player reads settled
// styles, and the page hears of its end at the right game time.
import { changeCount, mutationCount, roots } from '../sight/changes.ts';
import { hasListener } from '../sight/listeners.ts';
import { FRAME_MS, later, now, onPause, type Pause } from './clock.ts';
import { isHandedOver } from './handover.ts';
import { setup } from './link.ts';
import { hasMovingKeyframes, movesSomething, runOnGameTime } from './movement.ts';
import { overhear, patch, swallow } from './patch.ts';

const EVENTS = ['animationstart', 'animationiteration', 'animationend', 'transitionstart', 'transitionend'];

/** Looking for animations costs a style pass, so a page that changes on every frame gets one only this often. */
const LOOK_EVERY_MS = 100;

/** An animation or transition that the page began. */
export interface Motion {
  element: Element;
  /** The CSS properties that it changes. */
  properties: () => string[];
  durationMs: number;
  atMs: number;
}

const taken = new WeakSet<Animation>();
const latestTransition = new WeakMap<Element, Map<string, Animation>>();
let watcher: ((motion: Motion) => void) | undefined;
let takenAt = -1;
let inlineHandlers: boolean | undefined;
/** The last look for animations that the page waits for, or the next where one is due. */
let lookAtMs = Number.NEGATIVE_INFINITY;
let lookedAfter = -1;

export function installAnimations(): void {
  if (!setup.layout) return;
  // One that begins while the page loads would otherwise run out on the wall clock.
  for (const type of ['animationstart', 'transitionrun'])
    overhear(window, type, ({ isTrusted }) => {
      if (!isTrusted || now() > 0) return;
      takenAt = -1;
      takeAnimations();
    });
  swallow(window, [...EVENTS, 'transitioncancel']);
  onPause(lookForAnimations);
  patch(
    Element.prototype,
    'attachShadow',
    (original) =>
      function (options) {
        const root = original.call(this, options);
        swallow(root, EVENTS);
        return root;
      },
  );
  patch(
    Element.prototype,
    'animate',
    (original) =>
      function (...args) {
        const animation = original.apply(this, args);
        if (!isHandedOver) take(animation);
        return animation;
      },
  );
}

export function onMotion(watch: (motion: Motion) => void): void {
  watcher = watch;
}

/** Takes over the animations that the page's changes have started. */
export function takeAnimations(): void {
  if (!setup.layout || setup.realTime || isHandedOver || takenAt === changeCount()) return;
  takenAt = changeCount();
  for (const root of roots()) for (const animation of root.getAnimations()) if (!taken.has(animation)) take(animation);
}

/** Where nobody waits for an animation, the look can be put off until the browser gets a turn. */
function lookForAnimations(after: Pause): void {
  if (after === 'yield' || watcher || (setup.isAction && hasMovingKeyframes())) takeAnimations();
  if (after === 'yield' || lookedAfter === mutationCount() || !isAwaited()) return;
  lookedAfter = mutationCount();
  if (after === 'timer' && lookAtMs > now()) return;
  lookAtMs = after === 'gesture' || watcher ? now() : Math.max(now(), lookAtMs + LOOK_EVERY_MS);
  if (lookAtMs === now()) takeAnimations();
  else later(lookAtMs - now(), takeAnimations);
}

function isAwaited(): boolean {
  inlineHandlers ??= /on(?:animation|transition)(?:end|iteration)/i.test(document.documentElement.outerHTML);
  return inlineHandlers || EVENTS.some(hasListener);
}

function take(animation: Animation): void {
  taken.add(animation);
  const effect = animation.effect as KeyframeEffect | null;
  if (!effect?.target || animation.playState === 'paused' || animation.timeline !== document.timeline) return;
  const element = effect.target;
  const { endTime, duration, delay = 0 } = effect.getComputedTiming();
  const end = Number(endTime);
  const properties = (): string[] => [...new Set(effect.getKeyframes().flatMap(Object.keys))];
  watcher?.({ element, properties, durationMs: Number(duration), atMs: now() });

  // One that the player's eye came upon early ends when it would have without that.
  const endsInMs = end + Math.max(0, lookAtMs - now());
  const details = {
    bubbles: true,
    elapsedTime: (Number.isFinite(end) ? end : Number(duration)) / 1000,
    pseudoElement: effect.pseudoElement ?? '',
  };
  if (animation instanceof CSSTransition) {
    const propertyName = animation.transitionProperty;
    const latest = latestTransition.get(element) ?? new Map<string, Animation>();
    latestTransition.set(element, latest.set(propertyName, animation));
    animation.finish();
    if (hasListener('transitionstart'))
      later(delay, () => element.dispatchEvent(new TransitionEvent('transitionstart', { ...details, propertyName })));
    later(endsInMs, () => {
      if (element.isConnected && latest.get(propertyName) === animation) {
        element.dispatchEvent(new TransitionEvent('transitionend', { ...details, propertyName }));
      }
    });
  } else if (animation instanceof CSSAnimation) {
    const send = (type: string): boolean =>
      animation.playState !== 'idle' &&
      element.isConnected &&
      element.dispatchEvent(new AnimationEvent(type, { ...details, animationName: animation.animationName }));
    const lap = Math.max(FRAME_MS, Number(duration));
    const repeat = (doneMs: number): void => {
      if (doneMs + lap < end) later(lap, () => send('animationiteration') && repeat(doneMs + lap));
    };
    if (hasListener('animationstart')) later(delay, () => send('animationstart'));
    if (hasListener('animationiteration')) later(delay, () => repeat(delay));
    if (setup.isAction && movesSomething(effect)) {
      runOnGameTime(animation, end);
      if (Number.isFinite(end)) later(endsInMs, () => send('animationend'));
    } else if (Number.isFinite(end)) {
      animation.finish();
      later(endsInMs, () => send('animationend'));
    } else hold(animation, 0);
  } else {
    // A script may await `finished`, so this kind stops just short of its end until the time has come.
    swallow(animation, ['finish']);
    hold(animation, Number.isFinite(end) ? Math.max(0, end - 0.001) : 0);
    if (!Number.isFinite(end)) return;
    later(end, () => {
      if (animation.playState === 'idle') return;
      animation.finish();
      animation.dispatchEvent(new AnimationPlaybackEvent('finish'));
    });
  }
}

function hold(animation: Animation, time: number): void {
  animation.pause();
  animation.currentTime = time;
}
