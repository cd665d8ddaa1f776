import type { Control } from '../sight/view.ts';
import type { Blocked, Target } from './reach.ts';

/** Without layout nothing is known to be on top of anything. */
export function reachWithoutLayout({ element }: Control): Target | Blocked {
  return { element, x: 0, y: 0 };
}
