import type { Sightings } from '@benchpipe/engines';
import type { ReactionTrace, Round } from '@benchpipe/page';
import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Check, Suite } from '@benchpipe/records';
import { advisory, describeError, failUnlessBlind, noErrors, pass, selfContained, startError } from '../evidence.ts';

/** The plays of one page, a load each. There is more than one where the page offers no second round, or reloads for it. */
export interface Played {
  loads: ReactionTrace[];
  seen: Sightings;
  expect?: Suite['expect'];
}

const TIME_TOLERANCE_MS = 20;
const PAUSE_TOLERANCE_MS = 50;
/** A signal that comes sooner was not waited for. */
const SHORTEST_PAUSE_MS = 100;

export function reactionChecks(played: Played): Check[] {
  const { loads, seen } = played;
  const rounds = loads.flatMap((load) => load.rounds);
  const rules = {
    'waits-then-signals': waitsThenSignals,
    'delay-is-random': delayIsRandom,
    'reports-time': reportsTime,
    'plays-again': playsAgain,
  };
  const checks = Object.entries(rules).map(([id, judge]) => {
    const [holds, evidence] = rounds.length > 0 ? judge(rounds, played) : [false, whyNoRound(played)];
    return holds ? pass(id, evidence) : failUnlessBlind(id, seen.stop ? `the page ${seen.stop.how}` : evidence, seen);
  });
  return [...checks, advisory(selfContained(seen)), noErrors(seen)];
}

/** Whether the page showed this round's time. The last round of a set may show only the mean of the set. */
export function isTimed({ shown, delayMs }: Round, at: number, rounds: Round[]): boolean {
  const mean = (from: number): number =>
    rounds.slice(from, at + 1).reduce((sum, round) => sum + round.delayMs, 0) / (at + 1 - from);
  const near = (ms: number, tolerance: number): boolean =>
    shown.some((value) => value !== null && Math.abs(value - ms) <= tolerance);
  return (
    near(delayMs, TIME_TOLERANCE_MS) || rounds.slice(0, Math.max(0, at - 1)).some((_, from) => near(mean(from), 6))
  );
}

export function whyNoRound({ loads, seen }: Played): string {
  const error = startError(seen);
  if (seen.stop) return `the page ${seen.stop.how}`;
  if (error) return `stopped on load: ${describeError(error)}`;
  return `no signal came${afterPresses(loads[0])}`;
}

type Ruling = [holds: boolean, evidence: string];

function waitsThenSignals(rounds: Round[], { expect = {} }: Played): Ruling {
  const { minWaitMs = SHORTEST_PAUSE_MS, maxWaitMs = Number.POSITIVE_INFINITY, signal } = expect;
  const fits = (ms: number): boolean => ms >= minWaitMs - PAUSE_TOLERANCE_MS && ms <= maxWaitMs + PAUSE_TOLERANCE_MS;
  // A countdown or a last result may come before the pause proper.
  const off = rounds.filter(({ pauseMs, quietMs }) => !fits(pauseMs) && !fits(quietMs));
  const strict = expect.minWaitMs !== undefined || expect.maxWaitMs !== undefined;
  if (off[0] && (strict || off.length > rounds.length / 2))
    return [
      false,
      `the signal came after ${off[0].pauseMs} ms, which is too ${off[0].pauseMs < minWaitMs ? 'soon' : 'late'}`,
    ];
  const other = signal && rounds.find(({ green }) => !green);
  if (other) return [false, `the signal is ${other.signal}, and nothing turns green`];
  return [true, `signalled with ${rounds[0]?.signal} after ${rangeOf(rounds)}`];
}

/** Rounds that were started in different ways may differ by a fixed amount, so only like is compared with like. */
function delayIsRandom(rounds: Round[]): Ruling {
  const starterOf = ({ startedBy }: Round): string | undefined => startedBy && skeleton(startedBy).slice(0, 12);
  const varies = rounds.some((a) =>
    rounds.some((b) => starterOf(a) === starterOf(b) && Math.abs(a.pauseMs - b.pauseMs) > PAUSE_TOLERANCE_MS),
  );
  const distinct = new Set(rounds.map(({ quietMs }) => Math.round(quietMs / PAUSE_TOLERANCE_MS))).size;
  const startsItself = rounds.every(({ startedBy }) => startedBy === undefined);
  return varies && (!startsItself || distinct > 2)
    ? [true, `${rounds.length} pauses ran from ${rangeOf(rounds)}`]
    : [false, `the pause was ${rounds.at(-1)?.pauseMs} ms time after time`];
}

function reportsTime(rounds: Round[]): Ruling {
  const wrong = rounds.find((round, at) => !isTimed(round, at, rounds));
  const told = ({ line, delayMs }: Round): string =>
    `${line ? `"${line}"` : 'no time'} was shown for a press after ${delayMs} ms`;
  return wrong
    ? [false, told(wrong)]
    : [true, `${told(rounds[0] as Round)}, and ${rounds.length - 1} more were as close`];
}

function playsAgain(_: Round[], { loads }: Played): Ruling {
  const [first] = loads;
  const second = first?.rounds[1];
  if (second)
    return [
      true,
      `another round began ${second.startedBy === undefined ? 'by itself' : `after ${quoted(second.startedBy)}`}`,
    ];
  if (first?.reloads && loads[1]?.rounds[0]) return [true, 'the page reloads itself for another round'];
  return [false, `no second round came${afterPresses(first)}`];
}

function afterPresses(load?: ReactionTrace): string {
  return load?.tried.length
    ? ` after ${[...new Set(load.tried)].slice(0, 3).map(quoted).join(' or ')}`
    : ', and there is nothing to press';
}

function quoted(label: string): string {
  return /^the \w+ key$/.test(label) ? label : label ? `"${label}"` : 'a press';
}

function rangeOf(rounds: Round[]): string {
  const pauses = rounds.map(({ pauseMs }) => pauseMs);
  return `${Math.min(...pauses)} to ${Math.max(...pauses)} ms`;
}
