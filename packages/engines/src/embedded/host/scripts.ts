// Scripts and modules run as they were written, so V8 gives the messages and line numbers that it gives in Chromium.
import vm from 'node:vm';
import type { Bridge, Source } from '../bridge.ts';
import type { PageWindow } from './dom.ts';
import { read } from './wire.ts';

type Runner = Pick<Bridge, 'runScript' | 'runModule' | 'setImportMap'>;

export function scriptRunner(window: PageWindow, threw: (error: unknown) => void): Runner {
  const { TypeError: PageTypeError } = window;
  const modules = new Map<string, vm.Module>();
  const unread = new WeakSet<object>();
  let importMap: [string, string][] = [];
  let linking: Promise<unknown> = Promise.resolve();

  const resolve = (specifier: string, base: string): string => {
    const [from, to] =
      importMap.find(([key]) => (key.endsWith('/') ? specifier.startsWith(key) : key === specifier)) ?? [];
    if (from && to) return new URL(to + specifier.slice(from.length), window.location.href).href;
    if (/^(?:\.{0,2}\/|[a-z]+:)/i.test(specifier)) return new URL(specifier, base).href;
    throw new PageTypeError(
      `Failed to resolve module specifier "${specifier}". Relative references must start with either "/", "./", or "../".`,
    );
  };
  const compile = (source: Source): vm.Module =>
    withPlace(
      source,
      () =>
        new vm.SourceTextModule(source.text, {
          context: window,
          identifier: source.url,
          lineOffset: source.line - 1,
          initializeImportMeta: (meta) => Object.assign(meta, { url: source.url }),
          importModuleDynamically: (specifier) => importFrom(specifier, source.url) as never,
        }),
    );
  const moduleAt = (url: string, given?: string): vm.Module => {
    const known = modules.get(url);
    if (known) return known;
    const text = given ?? read(url, 'module');
    if (text === null) {
      const error = new PageTypeError(`Failed to fetch dynamically imported module: ${url}`);
      unread.add(error);
      throw error;
    }
    const module = compile({ text, url, line: 1 });
    modules.set(url, module);
    return module;
  };
  // One graph at a time: Node refuses a module that another graph is still linking.
  const link = (module: vm.Module): Promise<void> => {
    const linked = linking.then(async () => {
      if (module.status === 'unlinked')
        await module.link((specifier, from) => moduleAt(resolve(specifier, from.identifier)));
    });
    linking = linked.catch(() => {});
    return linked;
  };
  const importFrom = async (specifier: string, base: string): Promise<vm.Module> => {
    const module = moduleAt(resolve(specifier, base));
    await link(module);
    await module.evaluate();
    return module;
  };

  return {
    runScript(source) {
      const script = withPlace(
        source,
        () =>
          new vm.Script(source.text, {
            filename: source.url,
            lineOffset: source.line - 1,
            importModuleDynamically: (specifier) => importFrom(specifier, source.url),
          }),
      );
      return script.runInContext(window, { displayErrors: false });
    },
    async runModule(source, isInline) {
      try {
        const module = isInline ? compile(source) : moduleAt(source.url, source.text);
        await link(module);
        module.evaluate().catch(threw);
      } catch (error) {
        if (unread.has(error as object)) return false;
        threw(error);
      }
      return true;
    },
    setImportMap(json) {
      importMap = Object.entries(JSON.parse(json).imports ?? {});
    },
  };
}

/** A syntax error has no frame in the page's code. Node knows its line, and puts that at the head of a script's stack. */
function withPlace<T>({ text, url, line }: Source, compile: () => T): T {
  try {
    return compile();
  } catch (thrown) {
    const error = thrown as Error;
    const place = /^.*:(\d+)\n/.exec(error.stack ?? '')?.[1] ?? lineInModule(text, line, error);
    error.stack = `${error.name}: ${error.message}\n    at ${url}:${place ?? 0}:1`;
    throw error;
  }
}

/** For a module Node keeps the line to itself. As a function's body, less its imports, the code fails in the same place. */
function lineInModule(text: string, line: number, error: Error): string | undefined {
  const body = text.replace(/^\s*(?:import\b[^'"(.]*(['"]).*?\1|export\s+(?:default\b|(?=[a-z])))/gm, (found) =>
    found.replace(/[^\n]/g, ''),
  );
  try {
    new vm.Script(`async () => {'use strict';${body}\n}`, { filename: 'module', lineOffset: line - 1 });
  } catch (again) {
    if ((again as Error).message === error.message) return /^module:(\d+)\n/.exec((again as Error).stack ?? '')?.[1];
  }
  return undefined;
}
