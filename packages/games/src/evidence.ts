// Checks that every kind of page shares, and the wording of evidence.
import type { Sightings } from '@benchpipe/engines';
import type { Check } from '@benchpipe/records';

type SeenError = Sightings['errors'][number];

/** An error this soon after a load, before any press, stopped the page from starting. */
const START_MS = 100;

export const pass = (id: string, evidence: string): Check => ({ id, status: 'pass', evidence });
export const fail = (id: string, evidence: string): Check => ({ id, status: 'fail', evidence });
export const unknown = (id: string, evidence: string): Check => ({ id, status: 'unknown', evidence });
export const advisory = (check: Check): Check => ({ ...check, advisory: true });

/** A failure, unless the player or the engine was blind to something that the page needs. */
export function failUnlessBlind(id: string, evidence: string, { blind, stop }: Sightings): Check {
  if (stop?.why === 'slow') return unknown(id, `the page ${stop.how}; raise --timeout`);
  return blind.length > 0 ? unknown(id, `the page ${blind[0]}`) : fail(id, evidence);
}

export function loads(seen: Sightings): Check {
  const error = startError(seen);
  if (!error) return pass('loads', 'loaded without an error');
  return error.doubt
    ? unknown('loads', `the page ${error.doubt}`)
    : fail('loads', `stopped on load: ${describeError(error)}`);
}

export function noErrors(seen: Sightings): Check {
  const [first, ...more] = seen.errors.filter(({ doubt }) => !doubt);
  if (seen.stop && seen.stop.why !== 'slow') return fail('no-errors', `the page ${seen.stop.how}`);
  if (first)
    return fail(
      'no-errors',
      `${whenOf(first)}: ${describeError(first)}${more.length > 0 ? `, and ${more.length} more` : ''}`,
    );
  if (seen.errors[0]) return unknown('no-errors', `the page ${seen.errors[0].doubt}`);
  return seen.stop
    ? failUnlessBlind('no-errors', '', seen)
    : pass('no-errors', 'no uncaught error, unhandled rejection or console.error');
}

export function selfContained({ requests }: Sightings): Check {
  // Requests race each other, and evidence must not.
  const [first, ...more] = requests.toSorted();
  if (first === undefined) return pass('self-contained', 'requested nothing');
  return fail('self-contained', `requested ${first}${more.length > 0 ? ` and ${more.length} more` : ''}`);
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
