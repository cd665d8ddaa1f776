// Takes parts of the user's config for an agent into the folder that it gets.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import stripJsonComments from 'strip-json-comments';

// biome-ignore lint/suspicious/noExplicitAny: other programs' files and output, of which any field may be missing
export type Json = Record<string, any>;

/** The folder that `variable` names, or else `usual` in the user's home folder. */
export function usersFolder(variable: string, usual: string): string {
  return resolve((process.env[variable] || `~/${usual}`).replace(/^~(?=\/|$)/, homedir()));
}

/** Empty where the file is missing or broken. It may have comments. */
export function readJson(path: string): Json {
  try {
    return JSON.parse(stripJsonComments(readFileSync(path, 'utf8').trim(), { trailingCommas: true })) ?? {};
  } catch {
    return {};
  }
}

export function writeJson(path: string, content: Json): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(content, null, 2), { mode: 0o600 });
}

export function fieldsMatching(names: RegExp, object: Json = {}): Json {
  return Object.fromEntries(Object.entries(object).filter(([name]) => names.test(name)));
}

/** Links the entries of `users` that `names` matches into `dir`, and returns the paths that the links lead to. */
export function linkMatching(names: RegExp, users: string, dir: string): string[] {
  const linked = existsSync(users) ? readdirSync(users).filter((name) => names.test(name)) : [];
  mkdirSync(dir, { recursive: true });
  for (const name of linked) symlinkSync(join(users, name), join(dir, name));
  return linked.map((name) => join(users, name));
}
