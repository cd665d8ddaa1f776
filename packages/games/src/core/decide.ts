// The one rule by which every check of every kind of game is decided.
import type { Check, Step } from '@benchpipe/records';
import type { Played } from './kind.ts';
import { type SearchReport, sharedNotes } from './notes.ts';

/** What the plays showed of one check. */
export interface Finding {
  is: 'witness' | 'counterexample' | 'error' | 'no-witness' | 'unseen';
  evidence: string;
  step?: Step;
  advisory?: boolean;
  code?: Check['code'];
}

const finding =
  (is: Finding['is']) =>
  (evidence: string, step?: Step): Finding => ({ is, evidence, step });

/** It was seen to hold. For a check that says "never", no play broke it. */
export const witness = finding('witness');
/** It was seen not to hold. */
export const counterexample = finding('counterexample');
/** A counterexample that no blindness of ours can have caused. */
export const ownError = finding('error');
/** It never happened, which is a failure only if the search was exhausted. */
export const noWitness = finding('no-witness');
/** It could not be tried or read. */
export const unseen = finding('unseen');

export const advisory = (found: Finding): Finding => ({ ...found, advisory: true });

export function decide({ is, evidence }: Finding, plays: Played[]): Pick<Check, 'status' | 'evidence'> {
  const unknown = (why: string): Pick<Check, 'status' | 'evidence'> => ({ status: 'unknown', evidence: why });
  if (is === 'witness') return { status: 'pass', evidence };
  if (is === 'unseen') return unknown(evidence);
  const [blind] = plays.flatMap(({ seen }) => seen.blind);
  if (is !== 'error' && blind) return unknown(`the page ${blind}`);
  if (is !== 'no-witness') return { status: 'fail', evidence };

  const [stop] = plays.flatMap(({ seen }) => seen.stop ?? []);
  if (stop?.why === 'slow') return unknown(`the page ${stop.how}; raise --timeout`);
  if (stop) return { status: 'fail', evidence: `the page ${stop.how}` };
  const [unread] = plays.flatMap(({ seen }) => seen.unread);
  const unfinished = unread ? `the page ${unread}` : whyNotExhausted(plays);
  return unfinished
    ? unknown(`${evidence}, but ${unfinished}`)
    : { status: 'fail', evidence: evidence + whatWasTried(plays) };
}

/** A search is exhausted when a thorough play has tried all that it could reach, and found nothing that earlier ones had not. */
export function whyNotExhausted(plays: Played[]): string | undefined {
  const reports = reportsOf(plays);
  const at = reports.findLastIndex(({ thorough }) => thorough);
  const { untried, found = [] } = reports[at] ?? {};
  if (!untried) return 'no search was made';
  if (untried.length > 0) return `the search did not get to ${untried.join(', ')}`;
  const known = new Set(reports.slice(0, at).flatMap((report) => report.found ?? []));
  return found.every((way) => known.has(way))
    ? undefined
    : 'the search was still finding new things to do when it ended';
}

function whatWasTried(plays: Played[]): string {
  const reports = reportsOf(plays);
  const controls = Math.max(0, ...reports.map((report) => report.controls));
  const gestures = [...new Set(reports.flatMap((report) => report.gestures))];
  if (controls === 0) return '';
  const which = controls === 1 ? 'its one control was' : `all ${controls} controls were`;
  return `; ${which} tried in every state that was reached (${gestures.join(', ')})`;
}

function reportsOf(plays: Played[]): SearchReport[] {
  return plays.flatMap(({ steps }) => sharedNotes(steps, 'search'));
}
