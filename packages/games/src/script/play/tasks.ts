// Runs a suite's own script. A reload ends everything in the page, the script included, so the next load runs it again
// from the top and answers its calls from the record, until it has caught up.

import { note, sendSteps, stepNow } from '@benchpipe/page/log/log';
import { wait } from '@benchpipe/page/world/clock';
import { reloadCount } from '@benchpipe/page/world/leaving';
import { tell } from '@benchpipe/page/world/link';
import { seeded } from '@benchpipe/page/world/random';
import type { Play, Script } from '../api.ts';
import { type Call, MOST_RELOADS, SCRIPT_FILE, type ScriptNotes, type ScriptOrders } from '../notes.ts';
import { acts, isWords } from './acts.ts';

type Name = Exclude<keyof Play, 'check'>;

const OPENING_MS = 300;
const LONGEST_EVIDENCE = 300;
const MOST_CALLS = 2000;
const LONGEST_WAIT_MS = 3_600_000;

/** What each call takes first, and the test of it. */
const FIRST_ARGUMENT: Partial<Record<Name, [string, (value: unknown) => boolean]>> = {
  press: [
    'a label, a pattern or a control',
    (value) => isWords(value) || value === undefined || 'row' in Object(value),
  ],
  type: ['a string', (value) => typeof value === 'string'],
  key: ['the name of a key', (value) => typeof value === 'string' && value !== ''],
  wait: [
    'milliseconds, an hour at most',
    (value) => typeof value === 'number' && value >= 0 && value <= LONGEST_WAIT_MS,
  ],
};

/** Gives the calls so far if the script goes on in the next load. */
export async function playScript({ source, calls: earlier, mayReload }: ScriptOrders): Promise<Call[] | undefined> {
  await wait(OPENING_MS);
  const calls: Call[] = [];
  let isPagesTurn = false;
  let isOver = false;
  let resolve = (_?: Call[]): void => {};
  const ended = new Promise<Call[] | undefined>((settle) => (resolve = settle));
  // The script is never given an error to catch: it is left waiting.
  const end = (mistake?: string, goesOn?: Call[]): Promise<never> => {
    if (mistake && !isOver) note({ mistake: { text: mistake } } satisfies Partial<ScriptNotes>);
    isOver = true;
    resolve(goesOn);
    return new Promise(() => {});
  };
  const afterLast = (): string => (calls.length > 0 ? ` after ${calls.at(-1)?.text}` : '');
  const handTo = (turn: 'page' | 'script'): void => {
    isPagesTurn = turn === 'page';
    tell({ type: 'beat', outside: isPagesTurn ? undefined : afterLast() });
  };
  const unawaited = (): string => `did not await ${calls.at(-1)?.text}`;

  const call = async (name: Name, ...args: unknown[]): Promise<unknown> => {
    const text = textOf(name, args);
    const [takes, isRight] = FIRST_ARGUMENT[name] ?? [];
    if (isPagesTurn) return end(unawaited());
    if (isRight?.(args[0]) === false) return end(`called ${text}, but ${name} takes ${takes}`);
    if (calls.length >= MOST_CALLS) return end(`made more than ${MOST_CALLS} calls`);
    const before = earlier[calls.length];
    if (before && before.text !== text)
      return end(
        `called ${text} in place of ${before.text} when it was run again after a reload; it must not depend on the date`,
      );
    const made = before ?? { text };
    calls.push(made);
    if (!before) {
      handTo('page');
      made.answer = name === 'reload' ? undefined : await Reflect.apply(acts[name], undefined, args);
      if (name === 'reload' || reloadCount() > 0)
        return mayReload ? end(undefined, [...calls]) : end(`needed more than ${MOST_RELOADS} reloads`);
      handTo('script');
    }
    return made.answer === undefined ? undefined : JSON.parse(JSON.stringify(made.answer));
  };
  const check: Play['check'] = (id, holds, evidence) => {
    if (isPagesTurn) end(unawaited());
    else if (typeof id !== 'string' || typeof holds !== 'boolean')
      end(
        `gave check ${JSON.stringify(id)} ${(holds as unknown) instanceof Promise ? 'a promise, which it must await' : `the value ${JSON.stringify(holds)}, not true or false`}`,
      );
    // Until it has caught up, it repeats what an earlier load has logged.
    else if (!isOver && calls.length >= earlier.length) {
      const said = evidence ?? `the play script found that it ${holds ? 'holds' : 'does not hold'}`;
      const { checks = [] } = (stepNow().saw as Partial<ScriptNotes> | undefined)?.ruled ?? {};
      note({
        ruled: {
          checks: [...checks, { id, holds, evidence: String(said).replace(/\s+/g, ' ').slice(0, LONGEST_EVIDENCE) }],
        },
      });
      sendSteps();
    }
  };
  const names: Name[] = ['see', 'press', 'type', 'key', 'wait', 'reload'];
  const page = { ...Object.fromEntries(names.map((name) => [name, call.bind(null, name)])), check } as Play;

  handTo('script');
  (async () => load(source)(page))().then(
    () => end(isPagesTurn ? unawaited() : undefined),
    (error) => end(`threw ${String(error).slice(0, LONGEST_EVIDENCE)}${afterLast() && `,${afterLast()}`}`),
  );
  return ended.finally(() => handTo('page'));
}

/** The script's randomness is the same in every load, and its `console` and timers are not the page's. */
function load(source: string): Script {
  const noTimer = (): never => {
    throw new Error('timers stand still between calls; use page.wait');
  };
  const scope = {
    Math: Object.create(Math, { random: { value: seeded(1) } }),
    console: new Proxy({}, { get: () => () => {} }),
    setTimeout: noTimer,
    setInterval: noTimer,
  };
  const body = `${source}\nreturn script.default;\n//# sourceURL=https://script.test/${SCRIPT_FILE}`;
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}

function textOf(name: Name, args: unknown[]): string {
  const show = (value: unknown): string =>
    value instanceof RegExp
      ? String(value)
      : JSON.stringify(value, (_, inner) => (inner instanceof RegExp ? String(inner) : inner));
  return `${name}(${args.map(show).join(', ')})`;
}
