import { transform } from 'esbuild';
import { loaderFor } from '../running/bundle.ts';
import type { Files } from '../running/copy.ts';
import type { Submission } from '../submission/submission.ts';
import { scriptFiles } from './sources.ts';

export interface Mutant {
  /** What was done to the source. */
  fault: string;
  files: Files;
}

/** Printed whenever broken source throws, which would fail even a test that checks nothing. */
export const SOURCE_THREW = 'benchpipe: the source threw';

/** Faults that keep every value's type, so that a test must look in order to notice. The likeliest to be caught first. */
const FAULTS: Record<string, (code: string) => string> = {
  'lists one item too long': wrapExports(
    'return Array.isArray(result) && result.length ? [...result, result.at(-1)] : result;',
  ),
  'lists left in their order': wrapExports(`
    if (!before) return result;
    if (!Object.isFrozen(args[0])) args[0].splice(0, Infinity, ...before);
    return Array.isArray(result) && result.length === before.length ? before : result;`),
  // Two inversions can cancel out, so each round takes a third of them.
  ...Object.fromEntries([1, 2, 3].map((nth) => [`comparisons inverted (set ${nth})`, invertEveryThird(nth)])),
  'true and false swapped': (code) => code.replace(/\b(true|false)\b/g, (word) => String(word === 'false')),
  'counts off by one': (code) => code.replace(/(?<=(?:^ *[\w.#]+ =|\w:) )0(?=[;,\s])/gm, '1'),
};

/** The submission with one kind of fault at a time in all of its modules. */
export async function* mutantsOf(submission: Submission): AsyncGenerator<Mutant> {
  const modules = await Promise.all(
    scriptFiles(submission)
      .filter(({ kind }) => kind === 'module')
      .map(async ({ path, code }) => ({ path, code: await normalised(path, code) })),
  );
  const announce = `\nfunction __threw() { console.error(${JSON.stringify(SOURCE_THREW)}); }\n`;
  for (const [fault, mutate] of Object.entries(FAULTS)) {
    const files = new Map<string, Buffer | string>(submission.files);
    let changed = false;
    for (const { path, code } of modules) {
      if (code === undefined) continue;
      const mutated = mutate(code);
      changed ||= mutated !== code;
      files.set(path, mutated.replace(/\bthrow (?=new |\w+[;(])/g, 'throw __threw(), ') + announce);
    }
    if (changed) yield { fault, files };
  }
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

/** `tamper` is the body that stands between each exported function and its caller. */
function wrapExports(tamper: string): (code: string) => string {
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
        if (new RegExp(`^(let|var) ${local}\\b`, 'm').test(code)) return `export { ${local} as ${name} };`;
        return `const __export${at} = __broken(${local}); export { __export${at} as ${name} };`;
      });
      return [wrapper, ...exported].join('\n');
    });
}
