import { watch } from '@benchpipe/page/sight/watch';
import { now } from '@benchpipe/page/world/clock';
import { RESTARTS, SIGNALS, WAITS } from '../../core/words.ts';
import { addedMarks, differs, isGreenMark, type Mark, type Scene, sceneNow } from './scene.ts';

export interface Signal {
  atMs: number;
  /** When the page last changed before it. */
  calmFromMs: number;
  marks: Mark[];
}

const LONGEST_PAUSE_MS = 16_000;
const STEP_MS = 4;
/** A change this soon after a press is the answer to it, and changes this close together are one. */
export const SAME_CHANGE_MS = 100;

/** Keeps its hands off until the page signals by itself. `changes` counts what it did meanwhile. */
export async function awaitSignal(
  nth?: number,
  patienceMs = LONGEST_PAUSE_MS,
): Promise<{ signal?: Signal; changes: number }> {
  let scene: Scene = sceneNow();
  let [changes, changedAt, calmFromMs] = [0, now(), now()];
  let signal: Signal | undefined;
  const signals = (): boolean => {
    const before = scene;
    scene = sceneNow();
    if (!differs(before, scene)) return false;
    const marks = addedMarks(before, scene);
    if (now() - changedAt >= SAME_CHANGE_MS) [changes, calmFromMs] = [changes + 1, changedAt];
    changedAt = now();
    if (nth === undefined ? looksLikeSignal(marks) : changes > nth) signal = { atMs: now(), calmFromMs, marks };
    return signal !== undefined;
  };
  await watch(patienceMs, signals, STEP_MS);
  return { signal, changes };
}

export function looksLikeSignal(marks: Mark[]): boolean {
  const words = marks.map(({ text }) => text ?? '').join(' ');
  if (RESTARTS.test(words) || /\bstart|begin|\d ?ms/i.test(words)) return false;
  const waits = WAITS.test(words);
  return marks.some(isGreenMark) ? !waits || SIGNALS.test(words) : SIGNALS.test(words) && !waits;
}
