// The invariants that hold between tasks.
import type { Graph } from '../graph/graph.ts';
import type { Entry } from './read-log.ts';
import { type Evidence, isTerminal, KINDS, replay, type Step, type Violation } from './replay.ts';

export function* waveOrder({ entries, graph }: Evidence): Generator<Violation> {
  if (!graph) return;
  const rank = new Map(graph.tasks.map(({ id, wave }) => [id, graph.waveOrder.indexOf(wave)]));
  for (const { entry, stateOf } of starts(entries)) {
    const own = rank.get(entry.task) ?? 0;
    const open = graph.tasks.find(({ id }) => (rank.get(id) ?? 0) < own && !isTerminal(stateOf(id).status));
    if (!open) continue;
    const what = `${entry.task} started while ${open.id}, of the earlier wave ${open.wave}, was ${stateOf(open.id).status}`;
    yield { at: entry, what };
  }
}

export function* dependencyOrder({ entries, graph }: Evidence): Generator<Violation> {
  const needs = new Map(graph?.tasks.map(({ id, dependsOn }) => [id, dependsOn]));
  for (const { entry, stateOf } of starts(entries)) {
    const open = needs.get(entry.task)?.find((id) => stateOf(id).status !== 'complete');
    if (open === undefined) continue;
    yield { at: entry, what: `${entry.task} started while ${open}, which it needs, was ${stateOf(open).status}` };
  }
}

export function* quarantineCascade({ entries, caps, graph }: Evidence): Generator<Violation> {
  const quarantines: { entry: Entry; usedUp: boolean; dependents: string[]; open: string[] }[] = [];
  for (const { entry, to, stateOf } of replay(entries)) {
    if (to !== 'quarantined') continue;
    const state = stateOf(entry.task);
    const usedUp = KINDS.some((kind) => {
      const { verdicts, retries, passed } = state[kind];
      return Math.max(verdicts, passed ? retries : retries + 1) >= caps[kind];
    });
    const dependents = dependentsOf(entry.task, graph);
    const open = dependents.filter((id) => !['quarantined', 'complete'].includes(stateOf(id).status));
    quarantines.push({ entry, usedUp, dependents, open });
  }
  for (const { entry, usedUp, open } of quarantines) {
    const { cause } = entry.detail;
    const inherited = quarantines.some(({ dependents }) => dependents.includes(entry.task));
    // A bare change of status gives no cause. It needs one or the other, which takes the graph to tell.
    if (!usedUp && (cause === 'root' || (graph && !inherited && cause !== 'dependency'))) {
      yield { at: entry, what: `${entry.task} was quarantined before it had used up a cap` };
    } else if (graph && !inherited && cause === 'dependency') {
      yield { at: entry, what: `${entry.task} was quarantined for a dependency, but nothing that it needs was` };
    }
    const missed = open.filter(
      (id) => !quarantines.some(({ entry: { task, line } }) => task === id && line > entry.line),
    );
    if (missed.length > 0)
      yield { at: entry, what: `the quarantine of ${entry.task} never reached ${missed.join(', ')}` };
  }
}

export function* finalTestOrder({ entries, graph }: Evidence): Generator<Violation> {
  const tasks = [...new Set([...(graph?.tasks.map(({ id }) => id) ?? []), ...entries.map(({ task }) => task)])];
  let running: Entry | undefined;
  for (const { entry, stateOf } of replay(entries)) {
    if (entry.type === 'final_test_started') {
      if (running) yield { at: running, what: 'this final test has no verdict' };
      const open = tasks.find((id) => id !== '' && !isTerminal(stateOf(id).status));
      if (open) yield { at: entry, what: `the final test started while ${open} was ${stateOf(open).status}` };
      running = entry;
    } else if (entry.type === 'final_test_verdict') {
      if (!running) yield { at: entry, what: 'no final test was running' };
      running = undefined;
    }
  }
  if (running) yield { at: running, what: 'this final test has no verdict' };
  if (graph?.expectFinalTest && !entries.some(({ type }) => type === 'final_test_started')) {
    yield { what: 'the graph expects a final test, and the log has no final_test_started' };
  }
}

function* starts(entries: Entry[]): Generator<Step> {
  for (const step of replay(entries)) {
    const { entry, to, stateOf } = step;
    if (entry.type === 'task_started' || (to === 'in_progress' && stateOf(entry.task).status === 'planned')) yield step;
  }
}

function dependentsOf(root: string, graph?: Graph): string[] {
  const reached = new Set([root]);
  // A Set's iterator also visits what is added on the way.
  for (const id of reached)
    for (const task of graph?.tasks ?? []) if (task.dependsOn.includes(id)) reached.add(task.id);
  return [...reached].slice(1);
}
