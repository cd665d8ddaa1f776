// Runs a suite's own script. A reload ends everything in the page, the script included, so the next load runs it again
// from the top and answers its calls from the record, until it has caught up.

import { note } from '@benchpipe/page/log/log';
import { wait } from '@benchpipe/page/world/clock';
import { reloadCount } from '@benchpipe/page/world/leaving';
import { tell } from '@benchpipe/page/world/link';
import { seeded } from '@benchpipe/page/world/random';
import type { Play, Script } from '../api.ts';
import {
  type Call,
  MOST_RELOADS,
  type Pause,
  type Rewind,
  SCRIPT_FILE,
  type ScriptNotes,
  type ScriptOrders,
} from '../notes.ts';
import { acts, isPlace } from './acts.ts';
import { rulings } from './rulings.ts';

/** `now` and `rewind` are what `compare` is made of. */
type Name = keyof typeof acts | 'reload' | 'rewind';

const OPENING_MS = 300;
const LONGEST_EVIDENCE = 300;
const MOST_CALLS = 2000;
const LONGEST_WAIT_MS = 3_600_000;

/** What each call takes first, and the test of it. */
const FIRST_ARGUMENT: Partial<Record<Name, [string, (value: unknown) => boolean]>> = {
  press: ['a label, a pattern, a control or a point', (value) => isPlace(value) || 'row' in Object(value)],
  drag: ['a text, a pattern or a point', isPlace],
  type: ['a string', (value) => typeof value === 'string'],
  key: ['the name of a key', (value) => typeof value === 'string' && value !== ''],
  wait: [
    'milliseconds, an hour at most',
    (value) => typeof value === 'number' && value >= 0 && value <= LONGEST_WAIT_MS,
  ],
};

/** Gives a pause if the script goes on in another load. */
export async function playScript({
  source,
  calls: earlier,
  mayReload,
  isRewound,
}: ScriptOrders): Promise<Pause | undefined> {
  if (!isRewound) await wait(OPENING_MS);
  const calls: Call[] = [];
  let isPagesTurn = false;
  let isOver = false;
  let resolve = (_?: Pause): void => {};
  const ended = new Promise<Pause | undefined>((settle) => (resolve = settle));
  // The script is never given an error to catch: it is left waiting.
  const end = (mistake?: string, goesOn?: Pause): Promise<never> => {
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
      const needsLoad = name === 'reload' || name === 'rewind';
      made.answer = needsLoad ? undefined : await Reflect.apply(acts[name], undefined, args);
      const pause = { calls: [...calls], rewind: name === 'rewind' ? (args[0] as Rewind) : undefined };
      if (needsLoad || reloadCount() > 0)
        return mayReload ? end(undefined, pause) : end(`needed more than ${MOST_RELOADS} reloads`);
      handTo('script');
    }
    return made.answer === undefined ? undefined : JSON.parse(JSON.stringify(made.answer));
  };
  const compare: Play['compare'] = async (input, look) => {
    const gameMs = async (): Promise<number> => (await call('now')) as number;
    const began = await gameMs();
    await input();
    const [untilMs, seen, lookedAt] = [await gameMs(), await look(), await gameMs()];
    await call('rewind', { untilMs, withoutFromMs: began } satisfies Rewind);
    const without = await look();
    await call('rewind', { untilMs: lookedAt } satisfies Rewind);
    return { with: seen, without };
  };
  const mayRule = (mistake?: string): boolean => {
    if (isPagesTurn || mistake) end(isPagesTurn ? unawaited() : mistake);
    // Until it has caught up, it repeats what an earlier load has logged.
    return !isOver && calls.length >= earlier.length;
  };
  const names: Name[] = ['see', 'drawn', 'press', 'type', 'key', 'drag', 'wait', 'reload'];
  const calling = Object.fromEntries(names.map((name) => [name, call.bind(null, name)]));
  const page = { ...calling, compare, ...rulings(mayRule) } as Play;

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
