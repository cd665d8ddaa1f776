import { lstat, readdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import which from 'which';

/** Its names, the programs of which one must be on PATH, and the endings of its source files. */
const LANGUAGES: [names: string, programs: string, endings: string][] = [
  ['ada', 'gnatmake alr', 'adb'],
  ['awk', 'awk gawk', 'awk'],
  ['bash, shell, sh', 'bash sh', 'sh bash'],
  ['c', 'cc gcc clang', 'c'],
  ['c#, csharp', 'dotnet mcs', 'cs csx'],
  ['c++, cpp', 'c++ g++ clang++', 'cpp cc cxx'],
  ['clojure', 'clojure clj bb lein', 'clj cljc bb'],
  ['cobol', 'cobc', 'cob cbl'],
  ['common lisp, lisp', 'sbcl clisp ecl', 'lisp lsp cl'],
  ['crystal', 'crystal', 'cr'],
  ['d', 'dmd ldc2 gdc', 'd'],
  ['dart', 'dart', 'dart'],
  ['elixir', 'elixir', 'ex exs'],
  ['erlang', 'erl escript', 'erl escript'],
  ['f#, fsharp', 'dotnet', 'fs fsx'],
  ['fortran', 'gfortran flang', 'f90 f95 f03 f08 f'],
  ['gleam', 'gleam', 'gleam'],
  ['go, golang', 'go', 'go'],
  ['haskell', 'ghc runghc stack cabal', 'hs lhs'],
  ['java', 'java', 'java'],
  ['javascript, js, node, nodejs, node.js', 'node deno bun', 'js mjs cjs'],
  ['julia', 'julia', 'jl'],
  ['kotlin', 'kotlinc kotlin', 'kt kts'],
  ['lean', 'lean', 'lean'],
  ['lua', 'lua luajit', 'lua'],
  ['nim', 'nim', 'nim'],
  ['ocaml', 'ocaml dune', 'ml'],
  ['odin', 'odin', 'odin'],
  ['pascal', 'fpc', 'pas pp'],
  ['perl', 'perl', 'pl pm'],
  ['php', 'php', 'php'],
  ['prolog', 'swipl gprolog', 'pl pro'],
  ['python, py', 'python3 python pypy3', 'py'],
  ['r', 'Rscript', 'r'],
  ['racket', 'racket', 'rkt'],
  ['raku', 'raku', 'raku'],
  ['ruby', 'ruby', 'rb'],
  ['rust', 'rustc cargo', 'rs'],
  ['scala', 'scala scala-cli sbt', 'scala sc'],
  ['scheme', 'guile scheme chez csi', 'scm ss'],
  ['swift', 'swift swiftc', 'swift'],
  ['typescript, ts', 'tsx ts-node tsc deno bun', 'ts mts cts'],
  ['zig', 'zig', 'zig'],
];

const NOT_WRITTEN_BY_HAND = /^(\.|node_modules$|target$|dist-newstyle$|_build$)/;
const DEEPEST = 8;

/** What to warn of before the start, if anything. */
export function toolchainWarning(language: string): string | undefined {
  const known = lookUp(language);
  const programs = known?.programs ?? [language.toLowerCase()];
  const missing = programs.every((program) => !which.sync(program, { nothrow: true }));
  const warnings = [
    missing && `the toolchain for ${language} is not on PATH (looked for ${programs.join(', ')}): install it first`,
    !known && `source files in ${language} are not recognised, so a pass without one goes unflagged`,
  ];
  return warnings.filter(Boolean).join('; ') || undefined;
}

/** Whether `dir` has a source file that was changed at `sinceMs` or later. Nothing, for a language that is not known. */
export async function hasSource(dir: string, language: string, sinceMs: number): Promise<boolean | undefined> {
  const endings = lookUp(language)?.endings;
  if (!endings) return undefined;
  const search = async (folder: string, depth: number): Promise<boolean> => {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) {
        if (depth < DEEPEST && !NOT_WRITTEN_BY_HAND.test(entry.name) && (await search(path, depth + 1))) return true;
      } else if (endings.includes(extname(entry.name).slice(1).toLowerCase())) {
        if (((await lstat(path).catch(() => undefined))?.ctimeMs ?? 0) >= sinceMs) return true;
      }
    }
    return false;
  };
  return search(dir, 0);
}

/** A version, as in "Python 3.12" or "C++20", makes no difference. */
function lookUp(language: string): { programs: string[]; endings: string[] } | undefined {
  const name = language.toLowerCase().replace(/\s*[\d.]+$/, '');
  const found = LANGUAGES.find(([names]) => names.split(', ').includes(name));
  return found && { programs: found[1].split(' '), endings: found[2].split(' ') };
}
