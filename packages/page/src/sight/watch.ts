import { takeAnimations } from '../world/animations.ts';
import { now, wait } from '../world/clock.ts';
import { setup } from '../world/link.ts';
import { drawings } from './canvas.ts';
import { changeCount } from './changes.ts';

/** Lets time pass until `done`, which is asked only when the page may have changed. False if `ms` pass first. */
export async function watch(ms: number, done: () => boolean, stepMs = 10): Promise<boolean> {
  const end = now() + ms;
  for (let seen = -1; ; await wait(Math.min(stepMs, end - now()))) {
    takeAnimations();
    const stirred = seen !== changeCount() || drawings.size > 0 || setup.realTime;
    seen = changeCount();
    if (stirred && done()) return true;
    if (now() >= end) return false;
  }
}
