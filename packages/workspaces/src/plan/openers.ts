// Tells which lines open a task or a wave. Ids have been made plain by now.
import { idValue } from './drafts.ts';
import { type Field, fieldNamed, partsOf } from './fields.ts';
import { idsIn, wavesIn } from './ids.ts';
import { HINT } from './needs.ts';

const LEADING_ID = /^[^\p{L}]*(?:x\] [^\p{L}]*)?(?:(?:task|step|id)\b[^\p{L}]*)?(W\d+-[A-Z])\b/iu;
const SET_OFF_ID = /(?:[([:·|/]|[—–-] |task )[ `*]*(W\d+-[A-Z])[`*]*(?:[)\]:,]|$| [—–-])/i;
const BOLD_TITLE_THEN_ID = /^[^\p{L}*]*\*\*[^*:]+(?:\*\* )?\((W\d+-[A-Z])\)/u;
const OWN_NAME =
  /^[^\p{L}]*task +[`*]*(?!(?:breakdown|details?|list|overview|summary|specs?|graph|order)\b)(\w[\w.-]*?)[`*]*(?:[:.](?: |\*|$)| [—–-] |$)/iu;
const LEADING_WAVE =
  /^[^\p{L}]*(?:(?:wave|phase|stage)[ -]*(?:w?\d|(?:one|two|three|four|five|i+)\b)|W\d+\b(?!-[A-Z])|\w+ wave\b)/iu;
const SET_OFF_WAVE = /(?:[([,·|]|[—–-] ) ?(wave:? \w+|W\d+) ?(?:[)\],·|]|$)/i;

export function leadingWave(text: string): string | undefined {
  return LEADING_WAVE.test(text) ? wavesIn(text)[0] : undefined;
}

/** "Wave 2", "W2-A: Page", "Page (W2-A, wave 2)" or "Wave 3: W3-A". A heading that only mentions a task opens none. */
export function headingOpens(text: string): { wave?: string; task?: string; taskWave?: string } {
  const name = beforeNeeds(text);
  const wave = leadingWave(name);
  const ids = idsIn(name);
  const [only] = ids.length === 1 ? ids : [];
  if (wave) return { wave, task: only?.startsWith(`${wave}-`) ? only : undefined };
  const marked = wavesIn(SET_OFF_WAVE.exec(name)?.[1] ?? '')[0];
  const task =
    ids.length === 0 ? OWN_NAME.exec(name)?.[1] : (LEADING_ID.exec(name)?.[1] ?? (only && SET_OFF_ID.exec(name)?.[1]));
  return task ? { task, taskWave: marked } : { wave: marked };
}

/** The field that a heading under `task` opens: "Build", "Test: by hand" or "W1-A test". */
export function headingField(text: string, task: string): Field | undefined {
  const [lead, first] = partsOf(text);
  const field = fieldNamed(text.replace(task, '')) ?? (/\p{L}/u.test(lead?.text ?? '') ? undefined : first?.field);
  const namesAnother = field !== 'needs' && (headingOpens(text).task ?? task) !== task;
  return namesAnother || field === 'id' || field === 'wave' ? undefined : field;
}

/** The tasks that a paragraph or a list item starts with: "W1-A: Deck", or "W1-A, W1-B and W1-C". */
export function lineOpens(text: string): string[] {
  if (/^[^\p{L}]*W\d+-[A-Z]\W*(,|and|&)/u.test(text)) return idsIn(beforeNeeds(text));
  const ownName = text.startsWith('**') && idsIn(text).length === 0 ? OWN_NAME.exec(text) : undefined;
  return (LEADING_ID.exec(text) ?? BOLD_TITLE_THEN_ID.exec(text) ?? ownName)?.slice(1) ?? [];
}

/** The task that a line such as "ID: W1-A" names. */
export function idField(text: string): string | undefined {
  const [lead, first] = partsOf(text);
  if (first?.field !== 'id' || /\p{L}/u.test(lead?.text ?? '')) return undefined;
  return idsIn(first.text).length > 0 || /\bid\b/i.test(text) ? idValue(first.text) : undefined;
}

/** A title without what it says of its dependencies. */
export function beforeNeeds(text: string): string {
  const needs = partsOf(text).find(({ field }) => field === 'needs');
  return (needs ? text.slice(0, text.lastIndexOf(needs.text)) : text).replace(HINT, '');
}
