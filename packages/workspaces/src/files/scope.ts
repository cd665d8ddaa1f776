import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { type CheckResult, failFor } from '../check-result.ts';
import { compileProblem, loaderFor } from '../running/bundle.ts';
import type { Submission } from '../submission/submission.ts';
import { pagesOf, type Source, sourcesOf } from './sources.ts';

const STORAGE = ['localStorage', 'sessionStorage', 'indexedDB', 'cookieStore', 'openDatabase'];
const AUDIO = ['Audio', 'AudioContext', 'webkitAudioContext', 'OfflineAudioContext', 'speechSynthesis'];
/** Too ordinary to look for as the property of any object. */
const STORAGE_PATHS = ['caches', 'document.cookie', 'navigator.storage'];
const AUDIO_ELEMENT = /createElement\(\s*["'`]audio["'`]|<audio[\s>]/i;

export async function inScope(submission: Submission): Promise<CheckResult> {
  const sources = sourcesOf(submission);
  if (sources.length === 0) return failFor(['there is no code'], '');
  const inCode = await Promise.all(sources.map(breachesIn));
  const inPages = pagesOf(submission)
    .filter(({ elements }) => elements.some(({ tagName }) => tagName === 'audio'))
    .map(({ path }) => `${path} uses audio (an audio element)`);
  return failFor([...inCode.flat(), ...inPages], 'no storage, audio or package import');
}

export async function sourceParses(submission: Submission): Promise<CheckResult> {
  const scans = await Promise.all(sourcesOf(submission).map(scan));
  return failFor(
    scans.filter((scanned) => typeof scanned === 'string'),
    'all the code parses',
  );
}

async function breachesIn(source: Source): Promise<string[]> {
  const scanned = await scan(source);
  if (typeof scanned === 'string') return [scanned];
  const { path, kind } = source;
  const packages = scanned.imports
    .filter((name) => !/^\.{0,2}\/(?!\/)/.test(name) || name.includes('node_modules/'))
    .filter((name) => !isBuiltin(name) && !(kind === 'test' && /^tsx($|\/)/.test(name)))
    .map((name) => `${path} imports the package ${name}`);
  // A test may name storage in order to see that the game leaves it alone.
  if (kind === 'test') return packages;
  const uses = scanned.names.map((name) => `${path} uses ${AUDIO.includes(name) ? 'audio' : 'storage'} (${name})`);
  return [...packages, ...uses, ...(AUDIO_ELEMENT.test(scanned.code) ? [`${path} uses audio (an audio element)`] : [])];
}

/**
 * esbuild is the parser here. It replaces only true globals and renames only true properties, so a comment, a string, a
 * type or a local variable of the same name is never taken for a use.
 */
async function scan({ path, code }: Source): Promise<{ imports: string[]; names: string[]; code: string } | string> {
  const watched = [...STORAGE, ...AUDIO, ...STORAGE_PATHS];
  const imports: string[] = [];
  try {
    const { outputFiles, mangleCache = {} } = await build({
      stdin: { contents: code, sourcefile: path, loader: /\.html?$/i.test(path) ? 'ts' : loaderFor(path) },
      bundle: true,
      write: false,
      format: 'esm',
      logLevel: 'silent',
      treeShaking: false,
      minifyWhitespace: true,
      legalComments: 'none',
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
      define: Object.fromEntries(
        watched.flatMap((name, at) => ['', 'window.', 'globalThis.'].map((owner) => [owner + name, `__use_${at}__`])),
      ),
      mangleProps: new RegExp(`^(${[...STORAGE, ...AUDIO].join('|')})$`),
      mangleQuoted: true,
      mangleCache: {},
      plugins: [
        {
          name: 'imports',
          setup: ({ onResolve }) =>
            onResolve({ filter: /./ }, ({ path: name }) => {
              imports.push(name);
              return { external: true };
            }),
        },
      ],
    });
    const bare = outputFiles[0]?.text ?? '';
    const names = watched.filter((name, at) => name in mangleCache || bare.includes(`__use_${at}__`));
    return { imports: imports.sort(), names, code: bare };
  } catch (error) {
    return `does not parse: ${compileProblem(error)}`;
  }
}
