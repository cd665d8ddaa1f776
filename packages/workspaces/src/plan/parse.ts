import { type Draft, Drafts } from './drafts.ts';
import type { Field } from './fields.ts';
import { TextReader } from './from-text.ts';
import { idsIn } from './ids.ts';
import { linesOf } from './lines.ts';
import { HINT, looseNeeds, needsIn, type Roster } from './needs.ts';
import { declinesToTest, isPlaceholder } from './placeholders.ts';

export interface PlannedTask {
  id: string;
  /** More than one where the plan contradicts itself. */
  waves: string[];
  dependsOn: string[];
  build?: string;
  test?: string;
  /** What its Files field says, where it has one. */
  files?: string;
  /** All that the plan says of it, its test aside. */
  text: string;
  /** More than one section gives it a Build part. */
  repeated: boolean;
}

const LONGEST_LINE = 4000;

/** The tasks of a markdown plan, whether it gives them as tables, headings, lists or front matter, or as several of these. */
export function parsePlan(source: string): PlannedTask[] {
  const markdown = source
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/\\([-_.*])/g, '$1')
    .replace(new RegExp(`^(.{${LONGEST_LINE}}).+$`, 'gm'), '$1');
  const drafts = new Drafts();
  const reader = new TextReader(drafts);
  for (const line of linesOf(markdown)) reader.read(line);

  const tasks = realTasks(drafts.all());
  const roster: Roster = {
    ids: tasks.map(({ id }) => id),
    aliases: aliasesOf(tasks, drafts.all()),
    inWave: (wave) => tasks.filter((task) => wavesOf(task).includes(wave)).map(({ id }) => id),
  };
  const isStated = tasks.some(({ fields }) => fields.needs);
  const loose = looseNeeds(markdown, roster);
  const [build, test] = [partReader(tasks, 'build', 'work', 'files'), partReader(tasks, 'test', 'accept')];
  return tasks.map((task) => {
    const { id, fields, prose } = task;
    const waves = wavesOf(task);
    const stated = fields.needs && needsIn(fields.needs.join('\n'), roster);
    const hints = [...(fields.title ?? []), ...prose].flatMap((line) => HINT.exec(line)?.[1] ?? []);
    // Where the plan states its dependencies, arrows between the tasks of the first wave are only an order of work.
    const drawn = isStated && waves[0] === 'W1' ? [] : (loose.get(id) ?? []);
    const ofWave = needsIn(reader.waveNeeds.get(waves[0] ?? '') ?? '', roster);
    const own = [...needsIn(hints.join('\n'), roster), ...drawn].filter((need) => need < id);
    const implied = own.length > 0 ? own : ofWave;
    const { test: _test, accept: _accept, needs: _needs, ...about } = fields;
    const testPart = test(task) ?? sentence(prose, /Test|Verify/);
    return {
      id,
      waves,
      dependsOn: [...new Set(stated ?? implied)],
      build: build(task) ?? sentence(prose, /Build|Create|Write|Implement/),
      test: testPart && declinesToTest(testPart) ? undefined : testPart,
      files: said(task, 'files'),
      text: [...Object.values(about).flat(), ...prose].join('\n'),
      repeated: task.sections > 1,
    };
  });
}

/** A checklist or a list of risks starts lines with ids too. Such a line is a task only in a plan that has no better. */
function realTasks(drafts: Draft[]): Draft[] {
  const specified = (draft: Draft): boolean => Boolean(draft.fields.build ?? draft.fields.test);
  const real = drafts.filter((draft) => draft.declared || specified(draft));
  const tasks = real.length > 0 ? real : drafts.filter(({ fields }) => fields.title);
  // Front matter may list the same tasks under slugs.
  const numbered = tasks.some(({ id }) => idsIn(id).length > 0);
  return tasks.filter((task) => !numbered || idsIn(task.id).length > 0 || specified(task));
}

/** Slugs that say nothing of an id go by their order, where there is one for each task. */
function aliasesOf(tasks: Draft[], all: Draft[]): Map<string, string> {
  const slugs = all.filter((draft) => draft.declared && !tasks.includes(draft));
  const pairs = tasks.flatMap(({ id, fields }, at) => {
    const file = /[\w.-]+\.(?:[cm]?[jt]s|css|html|md)\b/.exec(
      [fields.files, fields.title, fields.build].flat().join(' '),
    );
    const names = [...(fields.id ?? []), file?.[0], slugs.length === tasks.length ? slugs[at]?.id : undefined];
    return names.flatMap((name): [string, string][] => (name ? [[name, id]] : []));
  });
  return new Map(pairs.reverse());
}

function wavesOf({ id, waves, listedWave = /^W\d+(?=-)/.exec(id)?.[0] }: Draft): string[] {
  return waves.size > 0 ? [...waves] : listedWave ? [listedWave] : [];
}

/** Reads the first of `names` that the plan uses at all: where other tasks have a Test, an Accept does not make up for one. */
function partReader(tasks: Draft[], ...names: Field[]): (task: Draft) => string | undefined {
  const used = names.find((name) => tasks.some((task) => said(task, name)));
  return (task) => used && said(task, used);
}

/** A part that has no label, but is a sentence that starts with its verb. */
function sentence(prose: string[], verb: RegExp): string | undefined {
  return new RegExp(`(?<=^|[.!] )(${verb.source}) .+`, 'm').exec(prose.join('\n'))?.[0];
}

function said({ fields }: Draft, name: Field): string | undefined {
  return [...new Set(fields[name])].filter((text) => !isPlaceholder(text)).join('\n') || undefined;
}
