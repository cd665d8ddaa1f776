// `element.animate`, which moves nothing but ends on time.
import { provide } from './define.ts';
import { explain } from './layout.ts';
import { blind, fire, later } from './link.ts';

type Frames = Keyframe[] | PropertyIndexedKeyframes | null;
type Ending = 'finish' | 'cancel';

const running = new WeakMap<Element, Set<Animation>>();

class Animation extends EventTarget {
  playState: AnimationPlayState = 'running';
  playbackRate = 1;
  currentTime = 0;
  ready = Promise.resolve(this);
  #settle: (animation: Animation) => void = () => {};
  finished = new Promise<Animation>((resolve) => (this.#settle = resolve));
  readonly #handlers: Partial<Record<Ending, (event: Event) => void>> = {};

  set onfinish(handler: (event: Event) => void) {
    this.#handlers.finish = handler;
  }

  set oncancel(handler: (event: Event) => void) {
    this.#handlers.cancel = handler;
  }

  finish(): void {
    if (this.#end('finish', 'finished')) this.#settle(this);
  }

  cancel(): void {
    this.#end('cancel', 'idle');
  }

  #end(type: Ending, state: AnimationPlayState): boolean {
    if (this.playState !== 'running') return false;
    this.playState = state;
    later(0, () => fire(this, type) && this.#handlers[type]?.call(this, new Event(type)));
    return true;
  }
}

export function installAnimate(): void {
  const steer = (): void => blind('steers an animation', 'does not run');
  provide(Animation.prototype, { play: steer, pause: steer, reverse: steer, commitStyles: steer, persist() {} });
  provide(window, { Animation });
  provide(document, { getAnimations: () => steer() ?? [] });
  provide(Element.prototype, {
    animate(frames: Frames, options?: number | KeyframeAnimationOptions) {
      explain();
      const {
        duration = 0,
        delay = 0,
        iterations = 1,
        fill,
      } = typeof options === 'number' ? ({ duration: options } as KeyframeAnimationOptions) : (options ?? {});
      const last = Array.isArray(frames) ? frames.at(-1)?.opacity : [frames?.opacity].flat().at(-1);
      if (/forwards|both/.test(fill ?? '') && Number(last) > 0)
        blind('shows something by an animation', 'does not run');
      const animation = new Animation();
      const all = running.get(this) ?? new Set();
      running.set(this, all.add(animation));
      const endMs = delay + Number(duration) * iterations;
      if (Number.isFinite(endMs)) later(endMs, () => all.delete(animation) && animation.finish());
      return animation;
    },
    getAnimations() {
      return [...(running.get(this) ?? [])].filter(({ playState }) => playState === 'running');
    },
  });
}
