import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, readTextFile } from '@benchpipe/io';
import { type Suite, validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { type BoardGraph, validate } from '@benchpipe/records/generated/board-graph';
import { builtInSuite, builtInSuiteNames, suiteCalled } from '@benchpipe/suites';
import { namesFile } from '@benchpipe/workspaces';
import { type Graph, soundGraph } from '../graph/graph.ts';
import { markdownGraph } from './markdown.ts';
import { type Plan, referenceGraph, runnable } from './plan.ts';
import { PRESETS } from './presets.ts';

const LIMIT_BYTES = 2 ** 20;

interface Source {
  graph: BoardGraph;
  origin: Plan['origin'];
  suite?: Suite;
}

/** The plan that a person names: a markdown plan, a graph file, a preset, or a suite for its reference plan. */
export async function loadPlan(name: string, suite?: Suite): Promise<{ plan: Plan; suite?: Suite }> {
  const source = await read(name, suite);
  return { plan: runnable(source.graph, source.origin, name, source.suite), suite: source.suite };
}

/** The same, for checking a log, which takes no instructions, files or tests. */
export async function loadGraph(name: string): Promise<Graph> {
  return soundGraph((await read(name)).graph, name);
}

export function referencePlan(suite: Suite): Plan {
  if (!suite.workspace?.tasks?.length) throw new InputError(`${suite.name} has no workspace.tasks to run: name a plan`);
  return runnable(referenceGraph(suite.workspace), 'reference', suite.name, suite);
}

async function read(name: string, named?: Suite): Promise<Source> {
  if (!existsSync(name) || !/[./]/.test(name)) {
    const [preset, suite] = [PRESETS.get(name.toLowerCase()), suiteCalled(name)];
    if (preset) return { graph: preset, origin: 'preset' };
    if (suite?.workspace?.tasks) return { graph: referenceGraph(suite.workspace), origin: 'reference', suite };
  }
  const text = await readTextFile(name, LIMIT_BYTES);
  if (text.trim() === '') throw new InputError(`${name}: the file is empty`);
  const suite = named ?? suiteShownBy(`${basename(name)}\n${text}`);
  const isData = /\.(json|ya?ml)$/i.test(name) || text.trimStart().startsWith('{');
  const graph = isData
    ? validated(validate, await readDataFile(name), name)
    : markdownGraph(text, name, suite?.workspace);
  return { graph, origin: 'named', suite };
}

/** Any one sign could be chance, and a suite's checks would fail a plan that is about something else. */
function suiteShownBy(text: string): Suite | undefined {
  return builtInSuiteNames()
    .flatMap((name) => builtInSuite(name) ?? [])
    .find(({ name, title = name, workspace }) => {
      if (!workspace?.tasks) return false;
      const isNamed = [name, title].some((one) => text.toLowerCase().includes(one.toLowerCase()));
      const hasFiles = workspace.files?.every((file) => namesFile(text, file));
      const hasGraphAlone =
        !/\bbuild"?: *["'\w]{2}/i.test(text) && workspace.tasks.every(({ id }) => text.includes(id));
      return isNamed && (hasFiles || hasGraphAlone);
    });
}
