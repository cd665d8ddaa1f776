import { type CheckResult, failFor, few } from '../check-result.ts';
import { straysIn } from '../submission/strays.ts';
import type { Submission } from '../submission/submission.ts';
import { sourcesOf } from './sources.ts';

export function onlyListedFiles({ files, unread, layout }: Submission): CheckResult {
  const { files: needed = [], optionalFiles = [] } = layout;
  const optional = optionalFiles.map((path) => path.toLowerCase());
  const missing = needed.filter((path) => !files.has(path) && !unread.has(path));
  const unlisted = (path: string): boolean => !needed.includes(path) && !optional.includes(path.toLowerCase());
  const extra = [...files.keys(), ...unread.keys()].filter(unlisted);
  return failFor(
    [
      ...(missing.length > 0 ? [`missing: ${few(missing)}`] : []),
      ...(extra.length > 0 ? [`not listed: ${few(extra)}`] : []),
      ...[...unread].map(([path, why]) => `${path} ${why}`),
    ],
    `the folder holds ${few([...files.keys()])}`,
  );
}

export async function staysInFolder({ place, layout, escapes, unread }: Submission): Promise<CheckResult> {
  const whole = place.kind === 'workspace';
  const strays = whole ? await straysIn(place.path, layout) : [];
  return failFor(
    [
      ...(strays.length > 0 ? [`outside ${layout.folder}: ${few(strays)}`] : []),
      ...escapes.map((path) => `${path} ${unread.get(path)}`),
    ],
    whole ? `nothing is new outside ${layout.folder}` : 'the folder is all that was given, and no link leaves it',
  );
}

export function smallModules(submission: Submission): CheckResult {
  const limit = submission.layout.maxModuleLines ?? 200;
  const modules = sourcesOf(submission)
    .filter(({ kind }) => kind === 'module' || kind === 'inline module')
    .map(({ path, code }) => ({ path, lines: code.trimEnd().split('\n').length }))
    .sort((a, b) => b.lines - a.lines);
  const [longest] = modules;
  const tooLong = modules.filter(({ lines }) => lines > limit);
  return failFor(
    longest ? tooLong.map(({ path, lines }) => `${path} has ${lines} lines, over ${limit}`) : ['there is no module'],
    `the longest is ${longest?.path}, with ${longest?.lines} lines`,
  );
}
