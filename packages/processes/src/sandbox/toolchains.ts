// Which files a program needs. The folder above a `bin` is never shown whole for that reason alone: it may be a home
// folder, a project with its .env, or ~/.cargo with its tokens.
import { closeSync, type Dirent, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { isInside, privateFolders, realPaths } from '../paths.ts';
import { programFolders, toolchainEnvironment } from './environment.ts';
import { modulesAround } from './node.ts';
import { SYSTEM } from './system.ts';

/** What lies beside `bin` in an installed toolchain. */
const LIBRARIES = /^(lib(32|64|exec)?|include)$/;
const OTHER_PARTS = /^(share|jre|jmods|release|pyvenv\.cfg|conda-meta|\w+-\w+-linux-\w+)$/;
/** Go and Java keep what they need under names that projects use too, so each is known by a file of its own. */
const OWN_PARTS: [sign: string, parts: string[]][] = [
  ['pkg/tool', ['pkg', 'src', 'api', 'go.env', 'VERSION']],
  ['lib/jrt-fs.jar', ['conf']],
  ['conda-meta', ['etc', 'ssl']],
];
/** Folders that hold toolchains and nothing else, which reach into each other by absolute paths. */
const MANAGED =
  /^(\/opt\/homebrew|.*\/\.(ghcup|elan|juliaup|opam|volta|sdkman|linuxbrew)|.*\/(\.\w*env|\.?asdf|mise)(?=\/(shims|installs|versions))|.*\/(pipx\/venvs|uv\/(tools|python)))(?=\/|$)/;
/** Where this program is on PATH, it or its shims hand over to what is in this path under the home folder. */
const HANDED_OVER = {
  rustup: '.rustup',
  juliaup: '.julia/juliaup',
  choosenim: '.choosenim',
  asdf: '.tool-versions',
  mise: '.tool-versions',
};
/** ELF, and Mach-O for one kind of processor or several. */
const BINARY_SIGNS = ['7f454c46', 'cffaedfe', 'cafebabe'];

let found: string[] | undefined;

/** What the programs on PATH need to run, and the files that the toolchains' variables name. */
export function toolchainFiles(): string[] {
  if (found) return found;
  const folders = programFolders();
  const linked = folders.flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => (entry.isSymbolicLink() ? programFiles(join(folder, entry.name)) : [])),
  );
  const handedOver = Object.entries(HANDED_OVER).flatMap(([program, path]) =>
    folders.some((folder) => existsSync(join(folder, program))) ? [join(homedir(), path)] : [],
  );
  const named = Object.values(toolchainEnvironment())
    .flatMap((value) => value.split(':').filter(isAbsolute))
    .filter((path) => !holdsPrivate(path));
  const all = [...programFiles(process.execPath), ...folders.flatMap(folderFiles), ...linked, ...handedOver, ...named];
  found = [...new Set(all)];
  return found;
}

/** A program, with what was installed along with it. */
export function programFiles(program: string): string[] {
  return realPaths([program]).flatMap((real) => {
    if (!statSync(real).isFile() || (isSystem(real) && isSystem(program) && !isPrivate(real))) return [];
    const folder = dirname(real);
    // A script that lies in no `bin` is as likely to be in the user's own project.
    const prefix = basename(folder) === 'bin' ? dirname(folder) : isBinary(real) ? folder : undefined;
    return [program, ...installedAround(real, prefix)];
  });
}

/** A folder of programs, with what was installed along with them. Of a home or current folder, only the programs. */
export function folderFiles(folder: string): string[] {
  return realPaths([folder]).flatMap((real) => {
    if (!holdsPrivate(real))
      return [folder, ...installedAround(real, basename(real) === 'bin' ? dirname(real) : undefined)];
    return entriesOf(real)
      .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
      .map(({ name }) => join(folder, name))
      .filter((path) => (statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o111);
  });
}

function installedAround(path: string, prefix?: string): string[] {
  const whole = MANAGED.exec(path)?.[0];
  if (whole && !holdsPrivate(whole)) return [whole];
  const modules = modulesAround(path);
  if (modules) return [modules];
  if (prefix === undefined) return [];
  // ~/.local/share holds every program's data, keyrings included.
  const isUsers = holdsPrivate(prefix) || basename(prefix) === '.local';
  const names = entriesOf(prefix).map(({ name }) => name);
  const own = OWN_PARTS.flatMap(([sign, parts]) => (!isUsers && existsSync(join(prefix, sign)) ? parts : []));
  return names
    .filter((name) => LIBRARIES.test(name) || (!isUsers && OTHER_PARTS.test(name)) || own.includes(name))
    .map((name) => join(prefix, name))
    .filter((part) => !holdsPrivate(part));
}

function isBinary(path: string): boolean {
  const start = Buffer.alloc(4);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return false;
  }
  return BINARY_SIGNS.includes(start.toString('hex'));
}

function isSystem(path: string): boolean {
  return SYSTEM.some((folder) => isInside(path, folder));
}

function isPrivate(path: string): boolean {
  return privateFolders().some((folder) => folder !== '/' && isInside(path, folder));
}

function holdsPrivate(path: string): boolean {
  return realPaths([path]).some((real) => privateFolders().some((folder) => isInside(folder, real)));
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
