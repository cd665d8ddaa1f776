import { MARKS } from '@benchpipe/records/steps';
import type { WeightedCheck } from '@benchpipe/suites/points';

/** One check of a card in words, the same for markdown and the page. */
export interface CheckLine {
  /** `hollow` is a pass that shows nothing good of the game. */
  look: WeightedCheck['status'] | 'hollow';
  mark: string;
  /** Such as `advisory`. */
  tags: string[];
  text: string;
}

/** The benchmark's own words for 0 coins before the reload and 0 after, which a game that crashed on load achieves. */
const NOTHING_TO_KEEP = 'nothing to keep';

export function checkLine(check: WeightedCheck): CheckLine {
  const { status, evidence, overruled } = check;
  const tags = [weightTag(check)].filter((tag) => tag !== undefined);
  if (overruled) {
    const text = `Set to ${status} by a person: “${overruled.reason}” The script said ${overruled.was}${evidence && `: ${evidence}`}`;
    return { look: status, mark: MARKS[status], tags: [...tags, 'overruled'], text };
  }
  if (status === 'pass' && check.id === 'keeps-coins' && evidence.includes(NOTHING_TO_KEEP)) {
    const text = `${evidence}. The benchmark counts that as a pass.`;
    return { look: 'hollow', mark: '○', tags: [...tags, NOTHING_TO_KEEP], text };
  }
  return { look: status, mark: MARKS[status], tags, text: evidence };
}

function weightTag({ advisory, weight, by }: WeightedCheck): string | undefined {
  if (advisory) return 'advisory';
  if (weight === 0) return by === 'board' ? 'log' : 'not scored';
  return weight === 1 ? undefined : `weight ${weight}`;
}
