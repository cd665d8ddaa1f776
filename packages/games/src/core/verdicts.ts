import type { Check, Play } from '@benchpipe/records';
import { decide, type Finding } from './decide.ts';
import type { Played } from './kind.ts';

/** The checks, with the scored play and the others that they point to. */
export function verdictsOn(findings: Record<string, Finding>, all: Played[]): { checks: Check[]; plays: Play[] } {
  const cited = new Set(Object.values(findings).map(({ step }) => step));
  const kept = all.filter(({ steps }, at) => at === 0 || steps.some((step) => cited.has(step)));
  const scored = all.filter(({ isAdvisory }) => !isAdvisory);
  const checks = Object.entries(findings).map(([id, found]): Check => {
    const { step, advisory, code } = found;
    const play = kept.findIndex(({ steps }) => step && steps.includes(step));
    const at = step && kept[play] && { play, step: kept[play].steps.indexOf(step) };
    const verdict = decide(found, scored);
    return {
      id,
      ...verdict,
      ...(advisory && { advisory }),
      ...(at && verdict.status !== 'unknown' && { at }),
      ...(code && { code }),
    };
  });
  return { checks, plays: kept.map(({ seen, isAdvisory, ...play }) => play) };
}

/** The evidence of the first scored check that did not pass, as a sentence. */
export function problemIn(checks: Check[]): string | undefined {
  const trouble = checks.find(({ status, advisory }) => status !== 'pass' && !advisory);
  return trouble && `${trouble.evidence.replace(/^\p{Ll}/u, (first) => first.toUpperCase())}.`;
}
