// A statement of dependencies may go on to remark on other tasks: "W2-A (can overlap with W3-A)".
import { idsIn, wavesIn, withPlainIds } from './ids.ts';

/** Words that turn to what does not have to come first, wherever they stand. */
const TURN =
  /\b(parallel|alongside|independent|concurrent|simultaneous|overlap|same (time|wave)|not\b|unlike|blocks|unblocks|before|needed by|used by|so that)/i;
/** After a task has been named, these begin a remark too, unless it sets a condition. */
const COMMENT = /\b(can|could|may|might|but|while|whereas)\b(?!.*\b(after|once|until|needs?|requires?)\b)/i;
const VERB = /\b(is|are|can|may|will|runs?|comes?|goes|uses?|follows?)\b/i;
/** A dash between two ids is a range. */
const BREAK = /[.;] | [—–-]+ (?!\W*W\d+-[A-Z]\W*$)/;
const FILLER = String.raw`(?:\W|\b(?:and|also|plus|all|both|of|the|tasks?|i\.e|needs|requires|after)\b)*`;
const STARTS_WITH_TASK = new RegExp(String.raw`^${FILLER}(W\d|wave)`, 'i');
/** "rules from W1-B" */
const LEADS_TO_TASK = /(,|\b(and|from|of|on|needs|requires|after))\W+(W\d|wave)/i;

/** The part of a line that says what must come first. */
export function withoutRemarks(line: string): string {
  const [stated = ''] = withoutAsides(withPlainIds(line)).split(TURN);
  let kept = '';
  for (const clause of stated.split(BREAK)) {
    const goesOn = !VERB.test(clause) && (STARTS_WITH_TASK.test(clause) || LEADS_TO_TASK.test(clause));
    if (kept === '' || (namesTask(kept) ? goesOn : !VERB.test(clause))) kept += `${kept && '; '}${clause}`;
  }
  const first = kept.search(/W\d|wave/i);
  return first === -1 ? kept : kept.slice(0, first) + kept.slice(first).split(COMMENT)[0];
}

/** Where tasks are named outside brackets, brackets count only if they go on with the list: "Wave 1 (W1-A and W1-B)". */
export function withoutAsides(line: string): string {
  const brackets = /\([^()]*\)/g;
  const isNamedOutside = namesTask(line.replace(brackets, ''));
  return line.replace(brackets, (aside) => {
    const isList = STARTS_WITH_TASK.test(aside) && !VERB.test(aside);
    return TURN.test(aside) || (isNamedOutside && !isList) ? '' : aside;
  });
}

function namesTask(text: string): boolean {
  return idsIn(text).length > 0 || wavesIn(text).length > 0;
}
