// Runs a suite's own script. A reload ends everything in the page, the script included, so the next load runs it again
// from the top and answers its calls from the record, until it has caught up.
import { wait } from '../world/clock.ts';
import { reloadCount } from '../world/leaving.ts';
import { tell } from '../world/link.ts';
import { seeded } from '../world/random.ts';
import { acts, isWords } from './acts.ts';
import type { Play, Script } from './api.ts';
import { SCRIPT_FILE, type ScriptOrders, type ScriptTrace } from './trace.ts';

type Name = Exclude<keyof Play, 'check'>;

const OPENING_MS = 300;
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

export async function playScript({ source, calls: earlier }: ScriptOrders): Promise<ScriptTrace> {
  await wait(OPENING_MS);
  const trace: ScriptTrace = { calls: [], checks: [], turn: 'script' };
  let end = (_: Partial<ScriptTrace>): void => {};
  const ended = new Promise<ScriptTrace>((resolve) => {
    end = (how) => resolve({ ...trace, calls: [...trace.calls], checks: [...trace.checks], ...how });
  });
  // The script is never given an error to catch: it is left waiting.
  const halt = (how: Partial<ScriptTrace>): Promise<never> => new Promise(() => end(how));
  const handTo = (turn: ScriptTrace['turn']): void => {
    trace.turn = turn;
    tell({ type: 'draft', trace: { ...trace, calls: trace.calls.slice(-1) } });
  };
  const unawaited = (): Partial<ScriptTrace> => ({ mistake: `did not await ${trace.calls.at(-1)?.text}` });

  const call = async (name: Name, ...args: unknown[]): Promise<unknown> => {
    const text = textOf(name, args);
    const [takes, isRight] = FIRST_ARGUMENT[name] ?? [];
    if (trace.turn === 'page') return halt(unawaited());
    if (isRight?.(args[0]) === false) return halt({ mistake: `called ${text}, but ${name} takes ${takes}` });
    if (trace.calls.length >= MOST_CALLS) return halt({ mistake: `made more than ${MOST_CALLS} calls` });
    const before = earlier[trace.calls.length];
    if (before && before.text !== text)
      return halt({
        mistake: `called ${text} in place of ${before.text} when it was run again after a reload; it must not depend on the date`,
      });
    const made = before ?? { text };
    trace.calls.push(made);
    if (!before) {
      handTo('page');
      made.answer = name === 'reload' ? undefined : await Reflect.apply(acts[name], undefined, args);
      if (name === 'reload' || reloadCount() > 0) return halt({ reload: true });
      handTo('script');
    }
    return made.answer === undefined ? undefined : JSON.parse(JSON.stringify(made.answer));
  };
  const check: Play['check'] = (id, holds, evidence) => {
    if (trace.turn === 'page') end(unawaited());
    else if (typeof id !== 'string' || typeof holds !== 'boolean')
      end({
        mistake: `gave check ${JSON.stringify(id)} ${(holds as unknown) instanceof Promise ? 'a promise, which it must await' : `the value ${JSON.stringify(holds)}, not true or false`}`,
      });
    else {
      const said = evidence ?? `the play script found that it ${holds ? 'holds' : 'does not hold'}`;
      trace.checks.push({ id, holds, evidence: String(said).replace(/\s+/g, ' ').slice(0, 300) });
    }
  };
  const names: Name[] = ['see', 'press', 'type', 'key', 'wait', 'reload'];
  const page = { ...Object.fromEntries(names.map((name) => [name, call.bind(null, name)])), check } as Play;

  handTo('script');
  (async () => load(source)(page))().then(
    () => end(trace.turn === 'page' ? unawaited() : {}),
    (error) =>
      end({
        mistake: `threw ${String(error).slice(0, 200)}${trace.calls.length > 0 ? `, after ${trace.calls.at(-1)?.text}` : ''}`,
      }),
  );
  return ended;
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
