import { transform } from 'esbuild';
import { loaderFor } from '../running/bundle.ts';
import type { Submission } from '../submission/submission.ts';
import { scriptFiles } from './sources.ts';

/** Code by its path. */
export type Modules = ReadonlyMap<string, string>;

export interface Mutant {
  /** What was done to the source. */
  fault: string;
  modules: Modules;
}

/** Printed whenever broken source throws, which would fail even a test that checks nothing. */
export const SOURCE_THREW = 'benchpipe: the source threw';

/** Bodies for `wrapExports`. */
const ONE_TOO_LONG = 'return Array.isArray(result) && result.length ? [...result, result.at(-1)] : result;';
export const LEFT_IN_ORDER = `
  if (!before) return result;
  if (!Object.isFrozen(args[0])) args[0].splice(0, Infinity, ...before);
  return Array.isArray(result) && result.length === before.length ? before : result;`;

/** Faults that keep every value's type, so that a test must look in order to notice. The likeliest to be caught first. */
const FAULTS: Record<string, (code: string) => string> = {
  'lists one item too long': wrapExports(ONE_TOO_LONG),
  'lists left in their order': wrapExports(LEFT_IN_ORDER),
  // Two inversions can cancel out, so each round takes a third of them.
  ...Object.fromEntries([1, 2, 3].map((nth) => [`comparisons inverted (set ${nth})`, invertEveryThird(nth)])),
  'true and false swapped': (code) => code.replace(/\b(true|false)\b/g, (word) => String(word === 'false')),
  'counts off by one': (code) => code.replace(/(?<=(?:^ *[\w.#]+ =|\w:) )0(?=[;,\s])/gm, '1'),
};

/** One kind of fault at a time in all the modules. */
export function mutantsOf(modules: Modules): Mutant[] {
  return Object.entries(FAULTS).flatMap(([fault, mutate]) => {
    const edits = [...modules].map(([path, code]): [string, string] => [path, mutate(code)]);
    return edits.some(([path, code]) => code !== modules.get(path)) ? [mutant(fault, modules, edits)] : [];
  });
}

export function mutant(fault: string, modules: Modules, edits: [path: string, code: string][]): Mutant {
  const announce = `\nfunction __threw() { console.error(${JSON.stringify(SOURCE_THREW)}); }\n`;
  const announcing = (code: string): string =>
    code.replace(/\bthrow (?=new |\w+[;(])/g, 'throw __threw(), ') + announce;
  return { fault, modules: new Map([...modules, ...edits].map(([path, code]) => [path, announcing(code)])) };
}

/** The submission's modules that parse, ready to be broken. */
export async function modulesOf(submission: Submission): Promise<Modules> {
  const modules = new Map<string, string>();
  for (const { path, code } of scriptFiles(submission).filter(({ kind }) => kind === 'module')) {
    const plain = await normalised(path, code);
    if (plain !== undefined) modules.set(path, plain);
  }
  return modules;
}

/** Without types or comments, spaced in one way, and with every export in one clause at the end. */
function normalised(path: string, code: string): Promise<string | undefined> {
  return transform(code, { loader: loaderFor(path), format: 'esm', logLevel: 'silent' }).then(
    (result) => result.code,
    () => undefined,
  );
}

function invertEveryThird(nth: number): (code: string) => string {
  return (code) => {
    let seen = 0;
    return code.replace(/(?<= )[=!](?===? )/g, (sign) => (seen++ % 3 !== nth - 1 ? sign : sign === '=' ? '!' : '='));
  };
}

/** `tamper` is the body that stands between a caller and each exported function, or `only` the one of that name. */
export function wrapExports(tamper: string, only?: string): (code: string) => string {
  const wrapper = `function __broken(value) {
    return typeof value !== 'function' ? value : new Proxy(value, { apply(target, self, args) {
      const before = Array.isArray(args[0]) ? [...args[0]] : undefined;
      const result = Reflect.apply(target, self, args);
      ${tamper}
    } });
  }`;
  return (code) =>
    code.replace(/^export \{\n([^}]+)\};$/m, (_, list: string) => {
      const exported = list.split(',').map((item, at) => {
        const [local, name = local] = item.trim().split(' as ');
        // An exported variable must stay a live binding.
        const isVariable = new RegExp(`^(let|var) ${local}\\b`, 'm').test(code);
        if (isVariable || (only ?? name) !== name) return `export { ${local} as ${name} };`;
        return `const __export${at} = __broken(${local}); export { __export${at} as ${name} };`;
      });
      return [wrapper, ...exported].join('\n');
    });
}
