import type { Listing } from './protocol.ts';

/** The effort at which a model answers. OpenRouter moves one that the model lacks to some other, and does not say which. */
export function effortUsed(asked: string | undefined, listing: Listing | undefined): string | undefined {
  const { reasoning, supported_parameters: parameters } = listing ?? {};
  const { default_effort: usual, default_enabled: enabled, mandatory, supported_efforts: efforts } = reasoning ?? {};
  if (asked === undefined)
    return enabled === false && !mandatory ? 'none' : typeof usual === 'string' ? usual : undefined;
  if (asked === 'none') return mandatory ? 'unknown' : asked;
  if (Array.isArray(efforts)) return efforts.includes(asked) ? asked : 'unknown';
  const hasChoice = reasoning
    ? efforts === null || usual
    : (parameters?.some?.((name) => /^reasoning/.test(name)) ?? true);
  return hasChoice ? asked : 'unknown';
}
