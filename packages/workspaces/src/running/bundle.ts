import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Loader, type Message, type Plugin } from 'esbuild';
import type { Files } from './copy.ts';

export const SCRIPT = /\.[cm]?[jt]sx?$/i;

/**
 * Joins `entry` and what it imports into one module for Node, or says why that cannot be done. It reads only `files`,
 * never the disk. Each module keeps the `import.meta.url` that it would have under `home`.
 */
export async function bundle(
  files: Files,
  entry: string,
  home: string,
): Promise<{ code: string } | { problem: string }> {
  try {
    const { outputFiles } = await build({
      entryPoints: [`./${entry}`],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      logLevel: 'silent',
      tsconfigRaw: {},
      plugins: [fromMemory(files, home)],
    });
    return { code: outputFiles[0]?.text ?? '' };
  } catch (error) {
    return { problem: compileProblem(error) };
  }
}

/** The first thing that esbuild refused in the code, with its place. Any other error is ours, and is thrown on. */
export function compileProblem(error: unknown): string {
  const first = (error as { errors?: Message[] }).errors?.[0];
  if (!first) throw error;
  const { location, text } = first;
  return location ? `${location.file.replace(/^work:/, '')} line ${location.line}: ${text}` : text;
}

export function loaderFor(path: string): Loader {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.[jt]sx$/i.test(path)) return 'tsx';
  return /\.[cm]?ts$/i.test(path) ? 'ts' : 'js';
}

function fromMemory(files: Files, home: string): Plugin {
  return {
    name: 'work',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer }) => {
        if (isBuiltin(path)) return { external: true };
        const stem = posix.join(posix.dirname(importer), path.replace(/\?.*/, ''));
        // The suffixes that tsx tries.
        const tried = [stem.replace(/\.([cm]?)js$/, '.$1ts'), stem, `${stem}.ts`, `${stem}.js`, `${stem}/index.ts`];
        const found = path.startsWith('.') ? tried.find((name) => files.has(name)) : undefined;
        return found ? { path: found, namespace: 'work' } : { errors: [{ text: `there is no ${path} to import` }] };
      });
      onLoad({ filter: /./, namespace: 'work' }, ({ path }) => {
        const filename = posix.join(home, path);
        const meta = { url: pathToFileURL(filename).href, filename, dirname: posix.dirname(filename) };
        const contents = String(files.get(path)).replace(/\bimport\.meta\.(url|filename|dirname)\b/g, (_, key) =>
          JSON.stringify(meta[key as keyof typeof meta]),
        );
        return { contents, loader: loaderFor(path) };
      });
    },
  };
}
