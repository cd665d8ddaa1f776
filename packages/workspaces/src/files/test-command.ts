// The commands that a README gives for the tests, and whether they would run. None of them is run.
import { lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { type Submission, textOf } from '../submission/submission.ts';

export interface TestCommand {
  text: string;
  /** Why it would not run. */
  problem?: string;
}

const COMMAND =
  /(?<![\w./-])(?:(?:npm|pnpm|yarn) (?:run )?test(?::[\w-]+)?\b|(?:node|tsx) (?=[^`|;&\n]*(?:--test\b|\.test\.\w))[^`|;&#\n]*)/g;
const SCRIPT_NAME = /^(?:npm|pnpm|yarn) (?:run )?(.+)/;
const LOADER = /(?:--import|--(?:experimental-)?loader|--require|-r)[ =](\S+)/g;
const PATH = /^[\w.*][^<>$]*(\/|\.[cm]?[jt]s$)/;
const MANIFEST_BYTES = 2 ** 20;

export function testCommandsIn(readme: string, submission: Submission): TestCommand[] {
  return readme.split(/\n\n|^ *(?:```|~~~).*$/m).flatMap((block) =>
    [...block.matchAll(COMMAND)].map(({ 0: found, index }) => {
      const text = found.trim();
      const entered = [...block.slice(0, index).matchAll(/\bcd ([\w./-]+)/g)].at(-1)?.[1];
      const problems = foldersToRunIn(submission, entered).map((folder) => problemOf(text, folder, submission));
      return { text, problem: problems.every(Boolean) ? problems[0] : undefined };
    }),
  );
}

/** From the root of the workspace: the one that a `cd` leads to, or else any that a reader might be in. */
function foldersToRunIn({ layout: { folder } }: Submission, entered = '.'): string[] {
  const wanted = posix.join(entered, '.').replace(/\/$/, '');
  if (`/${folder}`.endsWith(`/${wanted}`) || wanted.endsWith(`/${folder}`)) return [folder];
  return ['.', folder, posix.join(folder, wanted), wanted];
}

function problemOf(command: string, cwd: string, submission: Submission): string | undefined {
  const name = SCRIPT_NAME.exec(command)?.[1];
  if (name === undefined) return problemOfNode(command, cwd, submission);
  // npm looks upwards for its package.json, and runs the script there.
  for (const folder of [cwd, '.']) {
    const script = scriptsIn(folder, submission)?.[name];
    if (typeof script !== 'string') continue;
    const run = script.match(COMMAND)?.find((one) => !SCRIPT_NAME.test(one));
    return run ? problemOfNode(run, folder, submission) : `its script, "${script}", does not run these tests`;
  }
  return `no package.json has a script named ${name}`;
}

function problemOfNode(command: string, cwd: string, { files, layout }: Submission): string | undefined {
  const loader = [...command.matchAll(LOADER)].map(([, name = '']) => name).find((name) => !/^["']?tsx\b/.test(name));
  if (loader) return `${loader} is not installed`;
  // A file that the suite asks for counts too: on a board the README may be written before the tests.
  const present = [...files.keys(), ...(layout.files ?? [])].map((path) => posix.join(layout.folder, path));
  const absent = command
    .replace(LOADER, '')
    .split(/\s+/)
    .map((word) => word.replace(/^["']|["'.,:)]+$/g, ''))
    .filter((word) => PATH.test(word))
    .find(
      (path) => !present.some((file) => picomatch.isMatch(file, [posix.join(cwd, path), posix.join(cwd, path, '**')])),
    );
  return absent && `there is no ${absent}${cwd === '.' ? '' : ` in ${cwd}`}`;
}

function scriptsIn(folder: string, submission: Submission): Record<string, unknown> | undefined {
  try {
    const bytes = folder === '.' ? rootManifest(submission) : submission.files.get('package.json');
    return bytes && JSON.parse(textOf(bytes)).scripts;
  } catch {
    return undefined;
  }
}

function rootManifest({ place, layout }: Submission): Buffer | undefined {
  const root = place.kind === 'workspace' ? place.path : join(place.path, posix.relative(layout.folder, '.'));
  const path = join(root, 'package.json');
  const info = lstatSync(path);
  return info.isFile() && info.size <= MANIFEST_BYTES ? readFileSync(path) : undefined;
}
