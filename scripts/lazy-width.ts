import { relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * yargs brings string-width, which spends a third of a tool's start on loading Unicode tables. With this it is loaded when
 * the first text that is not plain ASCII is measured. esbuild runs a module that is required only when it is.
 */
export const lazyStringWidth: Plugin = {
  name: 'lazy-string-width',
  setup(build) {
    build.onResolve({ filter: /^string-width$/, namespace: 'file' }, ({ kind, resolveDir }) =>
      kind === 'import-statement' ? { path: relative('.', resolveDir), namespace: 'lazy-width' } : undefined,
    );
    build.onLoad({ filter: /.*/, namespace: 'lazy-width' }, ({ path }) => ({
      resolveDir: resolve(path),
      contents: `export default (text, options) => {
        if (/^[ -~]*$/.test(text)) return text.length;
        const loaded = require('string-width');
        return (loaded.default ?? loaded)(text, options);
      };`,
    }));
  },
};
