import { posix } from 'node:path';
import { InputError } from '@benchpipe/io';
import type { BoardResult, Suite } from '@benchpipe/records';
import type { BoardGraph } from '@benchpipe/records/generated/board-graph';
import type { Layout } from '@benchpipe/workspaces';
import { type Graph, soundGraph, type Task } from '../graph/graph.ts';
import { owns } from './ownership.ts';

export interface PlanTask extends Task {
  build: string;
  files: string[];
  /** The suite's checks that are its test. */
  checks: string[];
  /** The suite's files that it must write. */
  required: string[];
}

/** A graph that has all that it takes to be run. */
export interface Plan extends Graph<PlanTask> {
  origin: NonNullable<BoardResult['plan']>;
  expectFinalTest: boolean;
  layout?: Layout;
  /** The task that is to get the planted fault. */
  faultTask: string;
}

/** Completes a graph from the suite, and refuses by name a task that still could not be built or tested. */
export function runnable(given: BoardGraph, origin: Plan['origin'], where: string, suite?: Suite): Plan {
  const graph = soundGraph(given, where);
  const layout = suite?.workspace;
  const reference = referenceGraph(layout).tasks;
  const tasks = graph.tasks.map((task): PlanTask => {
    const refuse = (problem: string): InputError => new InputError(`${where}: task ${task.id} ${problem}`);
    const twin = reference.find(({ id }) => id === task.id);
    const build = task.build ?? twin?.build;
    const files = (task.files ?? twin?.files ?? []).map((file) => posix.normalize(file).replace(/(?<=.)\/$/, ''));
    if (!build) throw refuse('has no build instructions');
    if (files.length === 0) throw refuse('names no files');
    const outside = files.find((file) => /^(\/|\.\.(\/|$)|\.git(\/|$))/.test(file));
    if (outside) throw refuse(`names ${outside}, which is not a file of the workspace`);
    const covered = reference.filter((one) => one.files.every((file) => owns(files, file)));
    const checks = [...new Set(covered.flatMap((one) => one.checks))];
    const required = reference.flatMap((one) => one.files).filter((file) => files.includes(file));
    if (!task.test && checks.length + required.length === 0) throw refuse('has no test command');
    return { ...task, build, files, checks, required, test: checks.length > 0 ? undefined : task.test };
  });
  const first = tasks.find(({ wave, dependsOn }) => wave === graph.waveOrder[0] && dependsOn.length === 0);
  const faulty = layout?.fault && tasks.find(({ files }) => owns(files, `${layout.folder}/${layout.fault?.file}`));
  const faultTask = (faulty ?? first)?.id ?? '';
  return { ...graph, tasks, origin, layout, faultTask, expectFinalTest: graph.expectFinalTest ?? true };
}

/** The suite's own plan, with paths from the root of the workspace. */
export function referenceGraph(layout?: Layout): { tasks: Omit<PlanTask, 'required'>[] } {
  const tasks = (layout?.tasks ?? []).map(({ id, wave, build, files, dependsOn = [], checks = [] }) => {
    return { id, wave, dependsOn, build, checks, files: files.map((file) => posix.join(layout?.folder ?? '', file)) };
  });
  return { tasks };
}
