import { execa } from 'execa';
import picomatch from 'picomatch';

const LEVELS_OF_EVERY_PI = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh'];

export const THINKING_LEVELS: readonly string[] = [...LEVELS_OF_EVERY_PI, 'max'];

let offered: Promise<string[]> | undefined;

/** Why the installed pi cannot think at `level`. It would only warn, and then think at another. */
export async function levelProblem(level: string): Promise<string | undefined> {
  if (LEVELS_OF_EVERY_PI.includes(level)) return undefined;
  offered ??= execa('pi', ['--help'], { stdin: 'ignore', all: true, reject: false, timeout: 120_000 }).then(
    ({ all = '' }) => /--thinking .*: (off(?:, \w+)+)/.exec(all)?.[1]?.split(', ') ?? LEVELS_OF_EVERY_PI,
  );
  const levels = await offered;
  return levels.includes(level) ? undefined : `pi's thinking level must be one of ${levels.join(', ')}, got "${level}"`;
}

/**
 * The one model that `name` stands for, with or without its provider. Left to itself, pi would run any model whose name
 * contains it, and the record would name the wrong one.
 */
export function exactModel(name: string, models: string[]): { model: string } | { problem: string } {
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
  if (withoutLevel(pattern) !== pattern) return modelsMatching(withoutLevel(pattern), models);
  if (/[*?[]/.test(pattern)) {
    const matches = picomatch(pattern, { nocase: true });
    return models.filter((model) => matches(model) || matches(idOf(model)));
  }
  // As pi does: the last in the alphabet, and a name without a date before one with.
  const partial = models.filter((model) => idOf(model).toLowerCase().includes(pattern.toLowerCase()));
  const undated = partial.filter((model) => !/-\d{8}$/.test(model));
  return (undated.length > 0 ? undated : partial).sort((a, b) => idOf(b).localeCompare(idOf(a))).slice(0, 1);
}

export function withoutLevel(pattern: string): string {
  const level = THINKING_LEVELS.find((level) => pattern.endsWith(`:${level}`));
  return level ? pattern.slice(0, -level.length - 1) : pattern;
}

function named(name: string, models: string[]): string[] {
  const wanted = name.toLowerCase();
  const whole = models.filter((model) => model.toLowerCase() === wanted);
  return whole.length > 0 ? whole : models.filter((model) => idOf(model).toLowerCase() === wanted);
}

function idOf(model: string): string {
  return model.slice(model.indexOf('/') + 1);
}
