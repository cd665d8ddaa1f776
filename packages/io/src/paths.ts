import { fileURLToPath } from 'node:url';

// This file runs from packages/io/src in tests, and bundled from dist/ everywhere else.
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../../' : '../', import.meta.url);

/** A path in the installed package. */
export function rootPath(path = '.'): string {
  return fileURLToPath(new URL(path, ROOT));
}

/** A path to something built, such as `player.page.js`. */
export function distPath(name: string): string {
  return rootPath(`dist/${name}`);
}
