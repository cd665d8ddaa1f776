import { posix } from 'node:path';
import { InputError } from '@benchpipe/io';
import type { BoardGraph, GraphTask } from '@benchpipe/records/generated/board-graph';
import { type Layout, namesFile, type PlannedTask, parsePlan } from '@benchpipe/workspaces';
import which from 'which';

/** The graph of a markdown plan, read as the plan checks read it. */
export function markdownGraph(text: string, where: string, layout?: Layout): BoardGraph {
  const planned = parsePlan(text);
  if (planned.length === 0) {
    throw new InputError(
      `${where}: no task was found; give each a heading such as "### Task W1-A: Title", with Build and Test parts`,
    );
  }
  const taken = new Set<string>();
  const tasks = planned.map((task): GraphTask => {
    const { id, waves, dependsOn, build, test, repeated } = task;
    if (repeated) throw new InputError(`${where}: duplicate task id ${id}`);
    if (waves.length > 1) throw new InputError(`${where}: task ${id} is in more than one wave: ${waves.join(', ')}`);
    const twin = layout?.tasks?.find((one) => one.id === id && one.files.some((file) => namesFile(task.text, file)));
    const files = (twin?.files ?? filesOf(task, taken)).map((file) => placed(file, layout));
    for (const file of files) taken.add(posix.basename(file));
    const instructions = build && (test ? `${build}\n\nThe plan's way to test it: ${test}` : build);
    // A test in prose often quotes a command that works only later, or from another folder. The suite's own is surer.
    return {
      id,
      wave: waves[0] ?? 'W1',
      dependsOn,
      build: instructions,
      files,
      test: twin ? undefined : commandIn(test ?? ''),
    };
  });
  return { tasks };
}

const PATH = /^(?!.*:\/\/)[\w.*/@{},-]*(\.[A-Za-z*]\w*|\/\**)$/;

/** A Build part also names the files that it reads, so what an earlier task owns is left out where anything else is named. */
function filesOf({ files, build = '', text }: PlannedTask, taken: Set<string>): string[] {
  if (files)
    return spansIn(files).length > 0
      ? spansIn(files)
      : files.split(/[,;\s]+/).filter((word) => /\w/.test(word) && word !== 'and');
  const words = build.split(/\s+/).map((word) => word.replace(/^[("']+|[)"',.;:]+$/g, ''));
  const candidates = [spansIn(build), words.filter((word) => !/^(e\.g|i\.e)$/.test(word)), spansIn(text)];
  const named = [
    ...new Set(candidates.map((some) => some.filter((one) => PATH.test(one))).find((some) => some.length > 0)),
  ];
  const fresh = named.filter((file) => !taken.has(posix.basename(file)));
  return fresh.length > 0 ? fresh : named;
}

/** Plans name a suite's files from its folder, or by their names alone. */
function placed(file: string, layout?: Layout): string {
  if (!layout || file.startsWith(`${layout.folder}/`)) return file;
  const listed = [...(layout.files ?? []), ...(layout.optionalFiles ?? [])].find((one) =>
    `/${one}`.endsWith(`/${file}`),
  );
  return posix.join(layout.folder, listed ?? file);
}

/** A fenced block, or else whatever starts with the name of a program: code spans, or the whole text. */
function commandIn(test: string): string | undefined {
  const fenced = /^```\n(.*?)\n```$/ms.exec(test)?.[1];
  if (fenced) return fenced.replace(/^\$ /gm, '');
  const spans = spansIn(test);
  const commands = (spans.length > 0 ? spans : [test]).filter((span) => {
    const [program = '', ...args] = span.split(' ');
    const runs =
      /^(\.\/.+|cd|exit|!|\w+=.*)$/.test(program) || (!program.includes('/') && which.sync(program, { nothrow: true }));
    return runs && (args.length > 0 || spans.length <= 1);
  });
  return (commands.length > 1 ? commands.map((command) => `(${command})`) : commands).join(' && ') || undefined;
}

function spansIn(text: string): string[] {
  return [...text.replace(/^```\n.*?\n```$/gms, '').matchAll(/`([^`\n]+)`/g)].map(([, span = '']) => span.trim());
}
