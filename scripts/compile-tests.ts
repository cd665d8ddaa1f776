import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

const RESOLVING = Symbol('resolving');

/** Outside packages are imported from where they are, and each module keeps its own `import.meta`. */
const inPlace: Plugin = {
  name: 'in-place',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === RESOLVING || kind === 'entry-point' || /^(@benchpipe\/|node:)/.test(path)) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, pluginData: RESOLVING });
      return { path: found.path, errors: found.errors, external: true };
    });
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const meta = { url: pathToFileURL(path).href, dirname: dirname(path) };
      const source = await readFile(path, 'utf8');
      const contents = source.replace(/\bimport\.meta\.(url|dirname)\b/g, (_, key: keyof typeof meta) =>
        JSON.stringify(meta[key]),
      );
      return { contents, loader: 'ts' };
    });
  },
};

/** Compiles a test file into `folder`. Under tsx every import goes through a second thread, which costs a second a file. */
export async function compileTest(file: string, folder: string): Promise<string> {
  const outfile = join(folder, `${file.replaceAll('/', '.')}.mjs`);
  await build({
    entryPoints: [file],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: [],
    charset: 'utf8',
    logLevel: 'error',
    banner: { js: "import { createRequire as __from } from 'node:module'; const require = __from(import.meta.url);" },
    plugins: [inPlace],
  });
  return outfile;
}
