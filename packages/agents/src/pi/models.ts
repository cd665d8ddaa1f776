import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import picomatch from 'picomatch';
import { THINKING_LEVELS } from '../agent.ts';

let listed: Promise<string[]> | undefined;

/** Every model that pi has a login for, as `provider/id`. Empty where pi lists none: it then says why when it is run. */
export function listPiModels(): Promise<string[]> {
  listed ??= execa('pi', ['--list-models'], { stdin: 'ignore', all: true, reject: false, timeout: 120_000 }).then(
    ({ all = '' }) => parseModelTable(stripVTControlCharacters(all)),
  );
  return listed;
}

/**
 * The one model that `name` stands for, with or without its provider. Left to itself, pi would run any model whose name
 * contains it, and the record would name the wrong one.
 */
export function exactModel(name: string, models: string[]): { model: string } | { problem: string } {
  if (models.length === 0) return { model: name };
  const [model, ...others] = named(name, models);
  if (model && others.length === 0) return { model };
  if (model) return { problem: `pi has several models named "${name}": use one of ${[model, ...others].join(', ')}` };
  const near = models.filter((known) => known.toLowerCase().includes(idOf(name).toLowerCase())).slice(0, 5);
  const advice =
    near.length > 0 ? `did you mean ${near.join(', ')}?` : "log in to its provider or add it to pi's models.json";
  return { problem: `"pi --list-models" has no model "${name}": ${advice}` };
}

/** The models that an entry of `enabledModels` stands for: a name, a part of one or a glob, with or without `:level`. */
export function modelsMatching(pattern: string, models: string[]): string[] {
  const exact = named(pattern, models);
  if (exact.length > 0) return exact;
  const level = THINKING_LEVELS.find((level) => pattern.endsWith(`:${level}`));
  if (level) return modelsMatching(pattern.slice(0, -level.length - 1), models);
  if (/[*?[]/.test(pattern)) {
    const matches = picomatch(pattern, { nocase: true });
    return models.filter((model) => matches(model) || matches(idOf(model)));
  }
  if (models.length === 0) return [pattern];
  // As pi does: the last in the alphabet, and a name without a date before one with.
  const partial = models.filter((model) => idOf(model).toLowerCase().includes(pattern.toLowerCase()));
  const undated = partial.filter((model) => !/-\d{8}$/.test(model));
  return (undated.length > 0 ? undated : partial).sort((a, b) => idOf(b).localeCompare(idOf(a))).slice(0, 1);
}

function named(name: string, models: string[]): string[] {
  const wanted = name.toLowerCase();
  const whole = models.filter((model) => model.toLowerCase() === wanted);
  return whole.length > 0 ? whole : models.filter((model) => idOf(model).toLowerCase() === wanted);
}

function idOf(model: string): string {
  return model.slice(model.indexOf('/') + 1);
}

/** Cut at the headings, because a name may hold spaces. */
function parseModelTable(text: string): string[] {
  const lines = text.split('\n');
  const at = lines.findIndex((line) => /^provider +model +context/.test(line));
  const heading = lines[at];
  if (!heading) return [];
  const [model, context] = [heading.indexOf('model'), heading.indexOf('context')];
  return lines
    .slice(at + 1)
    .filter((line) => /^[\d.]+[KM]? /.test(line.slice(context)))
    .map((line) => `${line.slice(0, model).trim()}/${line.slice(model, context).trim()}`);
}
