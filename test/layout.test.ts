// Which source file imports which, as esbuild sees it. `import type` leaves no trace there, so it does not count.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import t from 'tap';
import { root } from '../packages/testing/src/index.ts';

/** Each file, with the files that it imports. */
type Imports = Map<string, string[]>;

const imports = await readImports();

t.test('no source files import each other in a circle', async (t) => {
  t.strictSame(
    circlesIn(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] }))),
    ['b > c > b'],
    'one would be seen',
  );
  t.strictSame(circlesIn(imports), []);
});

t.test('only tools import cli, and nothing imports a tool', async (t) => {
  const crossings = [...imports].flatMap(([from, files]) =>
    files.filter((to) => packageOf(to) !== packageOf(from)).map((to) => ({ from, to })),
  );
  const ofCli = crossings.filter(({ to }) => packageOf(to) === 'cli');
  t.ok(ofCli.length > 0, 'imports between packages are seen');
  t.strictSame(
    ofCli.filter(({ from }) => !isInTool(from)),
    [],
  );
  t.strictSame(
    crossings.filter(({ to }) => isInTool(to)),
    [],
  );
});

t.test('the library is a caller like the tools: nothing imports it', async (t) => {
  t.ok(imports.has('packages/library/src/index.ts'));
  const importers = [...imports].filter(([, files]) => files.some((to) => packageOf(to) === 'library'));
  t.strictSame([...new Set(importers.map(([from]) => packageOf(from)))], ['library']);
});

async function readImports(): Promise<Imports> {
  const entryPoints = readdirSync(join(root, 'packages'))
    .map((name) => `packages/${name}/src`)
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith('.ts'));
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: 'unwritten',
    write: false,
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    plugins: [
      {
        name: 'our own files only',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^[^.]/ }, ({ path }) => (path.startsWith('@benchpipe/') ? null : { external: true })),
      },
    ],
  });
  return new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.filter(({ external }) => !external).map(({ path }) => path),
    ]),
  );
}

function circlesIn(graph: Imports): string[] {
  const circles: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of graph.get(file) ?? []) visit(next, [...trail, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

function packageOf(file: string): string {
  return file.split('/')[1] ?? '';
}

function isInTool(file: string): boolean {
  return packageOf(file).startsWith('bench-');
}
