import { InputError } from '@benchpipe/io';
import type { BoardGraph, GraphTask } from '@benchpipe/records/generated/board-graph';

export type AttemptKind = 'build' | 'test';
export type Caps = Record<AttemptKind, number>;

export const DEFAULT_CAPS: Caps = { build: 2, test: 3 };

export interface Task extends GraphTask {
  wave: string;
  dependsOn: string[];
}

/** A graph that can be carried out in order. */
export interface Graph<T extends Task = Task> extends BoardGraph {
  tasks: T[];
  waveOrder: string[];
  caps: Caps;
}

/** Fills in the defaults, and refuses by name whatever would leave a task unable to start. */
export function soundGraph(given: BoardGraph, where: string): Graph {
  const tasks = given.tasks.map((task) => ({ ...task, wave: String(task.wave), dependsOn: task.dependsOn ?? [] }));
  const waveOrder = given.waveOrder?.length ? given.waveOrder.map(String) : impliedOrder(tasks);
  const problem = namingProblem(tasks, waveOrder) ?? cycleIn(tasks) ?? laterDependency(tasks, waveOrder);
  if (problem) throw new InputError(`${where}: ${problem}`);
  return { ...given, tasks, waveOrder, caps: { ...DEFAULT_CAPS, ...given.caps } };
}

/** Waves that differ only in a number go by that number, and any others in the order in which they are first named. */
function impliedOrder(tasks: Task[]): string[] {
  const waves = [...new Set(tasks.map(({ wave }) => wave))];
  const numbered = new Set(waves.map((wave) => wave.replace(/\d+/, '#'))).size === 1;
  return numbered ? waves.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })) : waves;
}

function namingProblem(tasks: Task[], waveOrder: string[]): string | undefined {
  const ids = tasks.map(({ id }) => id);
  for (const [at, { id, wave, dependsOn }] of tasks.entries()) {
    if (ids.indexOf(id) !== at) return `duplicate task id ${id}`;
    if (!waveOrder.includes(wave)) return `task ${id} is in wave ${wave}, which waveOrder leaves out`;
    const unknown = dependsOn.find((need) => !ids.includes(need));
    if (unknown !== undefined) return `task ${id} has an unknown dependency, ${unknown}`;
  }
  return undefined;
}

function cycleIn(tasks: Task[]): string | undefined {
  const unvisited = new Map(tasks.map(({ id, dependsOn }) => [id, dependsOn]));
  const visit = (id: string, path: string[]): string[] | undefined => {
    if (path.includes(id)) return [...path.slice(path.indexOf(id)), id];
    for (const need of unvisited.get(id) ?? []) {
      const cycle = visit(need, [...path, id]);
      if (cycle) return cycle;
    }
    unvisited.delete(id);
    return undefined;
  };
  const cycle = tasks.reduce<string[] | undefined>((found, { id }) => found ?? visit(id, []), undefined);
  return cycle && `the dependencies form a cycle: ${cycle.join(' needs ')}`;
}

function laterDependency(tasks: Task[], waveOrder: string[]): string | undefined {
  for (const task of tasks) {
    const later = tasks.find(
      ({ id, wave }) => task.dependsOn.includes(id) && waveOrder.indexOf(wave) > waveOrder.indexOf(task.wave),
    );
    if (later) return `task ${task.id} in wave ${task.wave} depends on ${later.id} in a later wave, ${later.wave}`;
  }
  return undefined;
}
