// Bundles the workspace into dist/. Entry points are found by name:
//   packages/bench-*/src/main.ts  a tool               dist/bench-*.js
//   packages/library/src/index.ts the library          dist/index.js
//   NAME.child.ts                 a child process      dist/NAME.child.js
//   NAME.pi.ts                    an extension of pi   dist/NAME.pi.ts
//   NAME.page.ts, NAME.page.css   what runs in a page  dist/NAME.page.js, dist/NAME.page.css
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { compileSchemas } from './compile-schemas.ts';
import { lazyStringWidth } from './lazy-width.ts';
import { bundledLicences } from './licences.ts';

const types = await compileSchemas();
rmSync('dist', { recursive: true, force: true });

const sources = readdirSync('packages')
  .filter((name) => existsSync(`packages/${name}/src`))
  .flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true }).map((file) => `packages/${name}/src/${file}`),
  );
const named = (pattern: RegExp): { in: string; out: string }[] =>
  sources.filter((file) => pattern.test(file)).map((file) => ({ in: file, out: basename(file).replace(/\.\w+$/, '') }));
const tools = sources.flatMap((file) => {
  const tool = /^packages\/(bench-[\w-]+)\/src\/main\.ts$/.exec(file)?.[1];
  return tool ? [{ in: file, out: tool }] : [];
});
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const bundles = await Promise.all([
  build({
    entryPoints: [...tools, { in: 'packages/library/src/index.ts', out: 'index' }, ...named(/\.child\.ts$/)],
    outdir: 'dist',
    bundle: true,
    metafile: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies),
    plugins: [lazyStringWidth],
    // Bundled CommonJS libraries call require() for Node's own modules.
    banner: {
      js: "import { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
    },
  }),
  // pi lends its own modules only to what it compiles itself, which a .js file is not.
  build({
    entryPoints: named(/\.pi\.ts$/),
    outdir: 'dist',
    outExtension: { '.js': '.ts' },
    metafile: true,
    format: 'esm',
  }),
  build({
    entryPoints: named(/\.page\.(ts|css)$/),
    outdir: 'dist',
    bundle: true,
    metafile: true,
    format: 'iife',
    target: 'es2022',
    minifyWhitespace: true,
    external: ['util', 'timers'],
  }),
]);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', bundledLicences(bundles.map(({ metafile }) => metafile)));

const api = readFileSync('packages/library/src/api.ts', 'utf8');
writeFileSync('dist/index.d.ts', api.replaceAll('@benchpipe/records/generated/record', './record.js'));
writeFileSync('dist/record.d.ts', types.get('record') ?? '');
copyFileSync('packages/games/src/script/api.ts', 'dist/play.d.ts');
copyFileSync('packages/engines/src/chromium/start-browser.sh', 'dist/start-browser.sh');
chmodSync('dist/start-browser.sh', 0o755);

mkdirSync('dist/suites', { recursive: true });
for (const file of readdirSync('packages/suites/data')) {
  const suite: unknown = parse(readFileSync(`packages/suites/data/${file}`, 'utf8'));
  writeFileSync(`dist/suites/${basename(file, '.yaml')}.json`, JSON.stringify(suite));
}
