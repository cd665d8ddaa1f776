// Checks that every kind of page has, and the wording of errors.
import type { Sightings } from '@benchpipe/engines';
import type { Step } from '@benchpipe/records';
import { advisory, counterexample, type Finding, ownError, unseen, whyNotExhausted, witness } from './decide.ts';
import type { Played, Setting } from './kind.ts';
import { sharedNotes } from './notes.ts';

type SeenError = Sightings['errors'][number];

/** An error this soon after a load, before any press, stopped the page from starting. */
const START_MS = 100;

export function loads({ seen, steps }: Played): Finding {
  const error = startError(seen);
  if (!error && seen.libraries?.script) return unseen(`the page ${seen.libraries.script}`);
  if (!error) return witness('loaded without an error', steps[0]);
  return error.doubt
    ? unseen(`the page ${error.doubt}`)
    : { ...ownError(`stopped on load: ${describeError(error)}`, steps[0]), code: error.code };
}

/** An error in any play counts. */
export function noErrors(plays: Played[]): Finding {
  const stopped = plays.find(({ seen }) => seen.stop);
  const stop = stopped?.seen.stop;
  // Code that never ran raised no error, and a page may spin while it waits for a library.
  const [unrun] = plays.flatMap(({ seen }) => seen.libraries?.script ?? []);
  if (stop && stop.why !== 'slow' && !unrun) return ownError(`the page ${stop.how}`, stopped.steps.at(-1));
  const sure = plays.flatMap(({ seen: { errors }, steps }) =>
    errors.filter(({ doubt }) => !doubt).map((error) => ({ error, steps })),
  );
  if (sure[0]) {
    const { error, steps } = sure[0];
    const more = new Set(sure.map((one) => one.error.message)).size - 1;
    const evidence = `${whenOf(error)}: ${describeError(error)}${more > 0 ? `, and ${more} more` : ''}`;
    return { ...ownError(evidence, stepAt(steps, error.ms)), code: error.code };
  }
  if (unrun) return unseen(`the page ${unrun}`);
  const [doubted] = plays.flatMap(({ seen }) => seen.errors);
  if (doubted) return unseen(`the page ${doubted.doubt}`);
  return stop
    ? unseen(`the page ${stop.how}; raise --timeout`)
    : witness('no uncaught error, unhandled rejection or console.error');
}

export function selfContained(plays: Played[]): Finding {
  // Requests race each other, and evidence must not.
  const [first, ...more] = [...new Set(plays.flatMap(({ seen }) => seen.requests))].sort();
  if (first === undefined)
    return witness(
      `requested nothing${plays.some(({ seen }) => seen.libraries) ? ' but libraries, which nothing forbade' : ''}`,
    );
  return ownError(`requested ${first}${more.length > 0 ? ` and ${more.length} more` : ''}`);
}

export function looksRight(plays: Played[], { layout }: Setting): Finding {
  const [looks] = plays.flatMap(({ steps }) => sharedNotes(steps, 'looks'));
  if (!layout) return advisory(unseen('looks need layout; use --engine chromium'));
  const [lacks] = plays.flatMap(({ seen }) => seen.libraries?.script ?? seen.libraries?.style ?? []);
  if (lacks) return advisory(unseen(`the page ${lacks}`));
  if (!looks) return advisory(unseen('the play ended before the page was looked over'));
  const { neverUncovered, step } = looks;
  const wasUncovered = plays.some(({ steps }) => steps.some(({ target }) => target === neverUncovered));
  const isSealed = neverUncovered && !wasUncovered && !whyNotExhausted(plays);
  const faults = [...looks.faults, ...(isSealed ? [`"${neverUncovered}" is under a dialog that nothing closes`] : [])];
  return advisory(
    faults.length > 0
      ? counterexample(faults.join('; '), step)
      : witness('nothing is covered, out of reach, illegible or NaN', step),
  );
}

/** The uncaught error with which a load began, if there was one. */
export function startError({ errors }: Sightings, load = 0): SeenError | undefined {
  return errors.find((error) => error.load === load && error.atMs <= START_MS && error.kind !== 'console');
}

/** Such as `ReferenceError: PRICES is not defined (line 212)`. */
export function describeError({ kind, message, file, line }: SeenError): string {
  const prefix = { error: '', rejection: 'unhandled rejection: ', console: 'console.error: ' }[kind];
  return `${prefix}${message}${line ? ` (${file ? `${file}, ` : ''}line ${line})` : ''}`;
}

export function seconds(ms: number): string {
  return `${Math.max(1, Math.round(ms / 1000))} s`;
}

function whenOf({ load, atMs, kind }: SeenError): string {
  if (load > 0) return 'after the reload';
  return atMs <= START_MS ? 'on load' : `${kind === 'rejection' ? 'by' : 'at'} ${seconds(atMs)}`;
}

/** The step at which something came, or else the last before it. */
function stepAt(steps: Step[], ms: number): Step | undefined {
  return steps.findLast((step) => step.ms <= ms && step.action !== 'scroll');
}
