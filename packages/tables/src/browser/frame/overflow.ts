import { tell } from './link.ts';

/** Time for the screen that a press opens to be laid out. */
const SETTLE_MS = 100;

/** Lets the report shrink a game that is wider than the window. */
export function reportOverflow(): void {
  const { setTimeout } = window;
  const measure = (): void => {
    const { documentElement: root, body } = document;
    tell({ type: 'overflow', px: Math.max(root.scrollWidth, body?.scrollWidth ?? 0) - root.clientWidth });
  };
  for (const type of ['load', 'resize', 'click']) addEventListener(type, () => setTimeout(measure, SETTLE_MS), true);
}
