import type { Check } from '@benchpipe/records';
import { type Caps, DEFAULT_CAPS, type Graph } from '../graph/graph.ts';
import { dependencyOrder, finalTestOrder, quarantineCascade, waveOrder } from './order-rules.ts';
import type { Log } from './read-log.ts';
import type { Evidence, Violation } from './replay.ts';
import { attemptCaps, mergeIntegrity, statusTransitions, verdictAfterStart } from './task-rules.ts';

/** Raise it when a log could get another verdict. */
export const CHECKER = { version: '1' };

interface Invariant {
  id: string;
  violations: (evidence: Evidence) => Iterable<Violation>;
  holds: string;
  needsGraph?: true;
}

const INVARIANTS: Invariant[] = [
  { id: 'status-transitions', violations: statusTransitions, holds: 'every change of status is allowed' },
  { id: 'verdict-after-start', violations: verdictAfterStart, holds: 'every verdict and merge follows its start' },
  { id: 'attempt-caps', violations: attemptCaps, holds: 'no task was tried past its cap' },
  { id: 'merge-integrity', violations: mergeIntegrity, holds: 'each completion has one merge, outside final tests' },
  { id: 'wave-order', violations: waveOrder, holds: 'each wave waited for those before it', needsGraph: true },
  {
    id: 'dependency-order',
    violations: dependencyOrder,
    holds: 'each task waited for what it needs',
    needsGraph: true,
  },
  {
    id: 'quarantine-cascade',
    violations: quarantineCascade,
    holds: 'no quarantine came early or missed a dependent',
    needsGraph: true,
  },
  {
    id: 'final-test-order',
    violations: finalTestOrder,
    holds: 'no final test was early, missing or left without a verdict',
    needsGraph: true,
  },
];

const SHOWN = 5;

/** The eight invariants. A violation that can be seen is reported even where a pass could not be. */
export function checkLog(log: Log, graph?: Graph): Check[] {
  const evidence = { entries: log.entries, graph, caps: graph?.caps ?? declaredCaps(log) };
  return INVARIANTS.map(({ id, violations, holds, needsGraph }): Check => {
    const unreadable = whyUnreadable(log);
    // The lost line could be the very event whose absence looks like a violation.
    if (unreadable) return { id, status: 'unknown', evidence: unreadable };
    const found = [...violations(evidence)].map(describe);
    const more = found.length > SHOWN ? [`and ${found.length - SHOWN} more`] : [];
    if (found.length > 0) return { id, status: 'fail', evidence: [...found.slice(0, SHOWN), ...more].join('; ') };
    const blind = needsGraph && whyBlind(log, graph);
    return blind ? { id, status: 'unknown', evidence: blind } : { id, status: 'pass', evidence: holds };
  });
}

function whyUnreadable({ entries, damaged: [first] }: Log): string | undefined {
  if (first) return `line ${first.line} is damaged: ${first.problem}`;
  return entries.length === 0 ? 'the log holds no board events' : undefined;
}

function whyBlind({ entries }: Log, graph?: Graph): string | undefined {
  if (!graph) return 'this needs the graph: name it with --plan';
  const known = new Set(['', ...graph.tasks.map(({ id }) => id)]);
  const stranger = entries.find(({ task }) => !known.has(task));
  return stranger && describe({ at: stranger, what: `${stranger.task} is not in the graph` });
}

function declaredCaps({ entries }: Log): Caps {
  return { ...DEFAULT_CAPS, ...(entries.find(({ type }) => type === 'board_init')?.detail.caps as Partial<Caps>) };
}

function describe({ at, what }: Violation): string {
  return at ? `line ${at.line}, ${at.type}${at.id === undefined ? '' : ` ${at.id}`}: ${what}` : what;
}
