import { skeleton } from '@benchpipe/page/sight/numbers';
import type { Suite } from '@benchpipe/records';
import { advisory, counterexample, type Finding, noWitness, witness } from '../core/decide.ts';
import type { Played, Setting } from '../core/kind.ts';
import type { Noted } from '../core/notes.ts';
import { describeError, looksRight, noErrors, selfContained, startError } from '../core/shared-checks.ts';
import { countedLoads, isTimed, type PlayedLoad } from './loads.ts';
import type { Round } from './notes.ts';

/** At least one. */
type Rounds = Noted<Round>[];

const PAUSE_TOLERANCE_MS = 50;
/** A signal that comes sooner was not waited for. */
const SHORTEST_PAUSE_MS = 100;

export function reactionFindings(plays: Played[], setting: Setting): Record<string, Finding> {
  const play = plays[0] as Played;
  const loads = countedLoads(play.steps);
  const rounds = loads.flatMap((load) => load.rounds);
  const expect = setting.suite?.player === 'reaction' ? setting.suite.expect : undefined;
  const judged = (find: () => Finding): Finding => {
    const found = rounds.length > 0 ? find() : noWitness(whyNoRound(play));
    // A play that was cut short has too few rounds to fail anything by.
    return play.seen.stop && found.is !== 'witness' ? noWitness(found.evidence) : found;
  };
  return {
    'waits-then-signals': judged(() => waitsThenSignals(rounds, expect)),
    'delay-is-random': judged(() => delayIsRandom(rounds)),
    'reports-time': judged(() => reportsTime(rounds)),
    'plays-again': judged(() => playsAgain(loads)),
    'self-contained': advisory(selfContained(plays)),
    'no-errors': noErrors(plays),
    'looks-right': looksRight(plays, setting),
  };
}

export function whyNoRound({ steps, seen }: Played): string {
  const error = startError(seen);
  if (seen.stop) return `the page ${seen.stop.how}`;
  if (error) return `stopped on load: ${describeError(error)}`;
  return `no signal came${afterPresses(countedLoads(steps)[0])}`;
}

function waitsThenSignals(rounds: Rounds, expect: Suite['expect'] = {}): Finding {
  const { minWaitMs = SHORTEST_PAUSE_MS, maxWaitMs = Number.POSITIVE_INFINITY, signal } = expect;
  const fits = (ms: number): boolean => ms >= minWaitMs - PAUSE_TOLERANCE_MS && ms <= maxWaitMs + PAUSE_TOLERANCE_MS;
  // A countdown or a last result may come before the pause proper.
  const off = rounds.filter(({ pauseMs, quietMs }) => !fits(pauseMs) && !fits(quietMs));
  const strict = expect.minWaitMs !== undefined || expect.maxWaitMs !== undefined;
  if (off[0] && (strict || off.length > rounds.length / 2))
    return counterexample(
      `the signal came after ${off[0].pauseMs} ms, which is too ${off[0].pauseMs < minWaitMs ? 'soon' : 'late'}`,
      off[0].step,
    );
  const other = signal && rounds.find(({ green }) => !green);
  if (other) return counterexample(`the signal is ${other.signal}, and nothing turns green`, other.step);
  return witness(`signalled with ${rounds[0]?.signal} after ${rangeOf(rounds)}`, rounds[0]?.step);
}

/** Rounds that were started in different ways may differ by a fixed amount, so only like is compared with like. */
function delayIsRandom(rounds: Rounds): Finding {
  const starterOf = ({ startedBy }: Round): string | undefined => startedBy && skeleton(startedBy).slice(0, 12);
  const varies = rounds.some((a) =>
    rounds.some((b) => starterOf(a) === starterOf(b) && Math.abs(a.pauseMs - b.pauseMs) > PAUSE_TOLERANCE_MS),
  );
  const distinct = new Set(rounds.map(({ quietMs }) => Math.round(quietMs / PAUSE_TOLERANCE_MS))).size;
  const startsItself = rounds.every(({ startedBy }) => startedBy === undefined);
  const last = rounds.at(-1);
  return varies && (!startsItself || distinct > 2)
    ? witness(`${rounds.length} pauses ran from ${rangeOf(rounds)}`, last?.step)
    : counterexample(`the pause was ${last?.pauseMs} ms time after time`, last?.step);
}

function reportsTime(rounds: Rounds): Finding {
  const wrong = rounds.find((round, at) => !isTimed(round, at, rounds));
  const { line, delayMs, step } = wrong ?? (rounds[0] as Noted<Round>);
  const told = `${line ? `"${line}"` : 'no time'} was shown for a press after ${delayMs} ms`;
  return wrong ? counterexample(told, step) : witness(`${told}, and ${rounds.length - 1} more were as close`, step);
}

function playsAgain([first, next]: PlayedLoad[]): Finding {
  const second = first?.rounds[1];
  if (second)
    return witness(
      `another round began ${second.startedBy === undefined ? 'by itself' : `after ${quoted(second.startedBy)}`}`,
      second.step,
    );
  if (first?.reloads && next?.rounds[0])
    return witness('the page reloads itself for another round', next.rounds[0].step);
  return noWitness(`no second round came${afterPresses(first)}`);
}

function afterPresses(load?: PlayedLoad): string {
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
