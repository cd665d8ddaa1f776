import { RESTARTS, STARTS, WAITS } from '../game-words.ts';
import { pressKey } from '../hand/keyboard.ts';
import { nameOf, pressStarter, starters } from '../hand/starters.ts';
import { roots } from '../sight/changes.ts';
import { hexOf } from '../sight/colours.ts';
import { hasListener } from '../sight/listeners.ts';
import { now, wait } from '../world/clock.ts';
import { reloadCount } from '../world/leaving.ts';
import { blind, setup, tell } from '../world/link.ts';
import { answer } from './answer.ts';
import { addedMarks, isGreenMark, sceneNow } from './scene.ts';
import { awaitSignal, looksLikeSignal, type Signal } from './signal.ts';
import type { ReactionOrders, ReactionTrace } from './trace.ts';

interface Start {
  by?: string;
  atMs: number;
  signal: Signal;
}

interface Way {
  name: string;
  label: string;
  act(): Promise<void>;
}

const MOST_PRESSES = 8;
const AGAIN = /again|retry|next|start|begin/i;

/** Plays rounds of a reaction game: starts one, waits for its signal, and presses after the ordered delay. */
export async function playReaction({ delaysMs, nth }: ReactionOrders): Promise<ReactionTrace> {
  const trace: ReactionTrace = { rounds: [], changes: 0, tried: [], reloads: false };
  const proven = new Set<string>();
  for (const delayMs of delaysMs) {
    const start = await startRound(trace, proven, nth);
    if (!start) break;
    const { atMs, calmFromMs, marks } = start.signal;
    const green = marks.find(isGreenMark);
    const { colour, text } = green ?? marks.find((mark) => mark.colour) ?? marks[0] ?? {};
    trace.rounds.push({
      startedBy: start.by,
      pauseMs: Math.round(atMs - start.atMs),
      quietMs: Math.round(atMs - calmFromMs),
      signal: colour ? hexOf(colour) : text ? `"${text.slice(0, 40)}"` : 'a change',
      green: green !== undefined,
      ...(await answer(start.signal, delayMs)),
    });
    tell({ type: 'draft', trace });
  }
  if (!setup.layout && roots().some((root) => root.querySelector('canvas')))
    blind('draws on a canvas, which this engine lacks; use --engine chromium');
  return { ...trace, reloads: reloadCount() > 0 };
}

/** Presses what may start a round, one thing at a time, until a signal follows. */
async function startRound(trace: ReactionTrace, proven: Set<string>, nth?: number): Promise<Start | undefined> {
  const listen = async (by?: string): Promise<Start | undefined> => {
    const atMs = now();
    const { signal, changes } = await awaitSignal(nth);
    trace.changes = Math.max(trace.changes, changes);
    return signal && { by, atMs, signal };
  };
  // A game may start by itself, and a press would then be a false start.
  const waiting = sceneNow().lines.some((line) => line.length < 30 && WAITS.test(line));
  const invited =
    trace.rounds.length > 0 &&
    !waiting &&
    waysToStart(proven).some(({ name, label }) => proven.has(name) && AGAIN.test(label));
  const unasked = invited ? undefined : await listen();
  if (unasked) return unasked;
  if (invited) await wait(200);

  const tried: string[] = [];
  let atOnce: Start | undefined;
  trace.tried = [];
  while (tried.length < MOST_PRESSES && reloadCount() === 0) {
    const ways = waysToStart(proven);
    const triedFor =
      (times: number) =>
      ({ name }: Way): boolean =>
        tried.filter((other) => other === name).length === times;
    // A first press may only have cleared the last round away, so each gets a second.
    const way = ways.find(triedFor(0)) ?? ways.find(triedFor(1));
    if (!way) break;
    tried.push(way.name);
    trace.tried.push(way.label);
    const [before, atMs] = [sceneNow(), now()];
    await way.act();
    const marks = addedMarks(before, sceneNow());
    if (
      nth === undefined &&
      marks.some(isGreenMark) &&
      looksLikeSignal(marks) &&
      !marks.some(({ text = '' }) => WAITS.test(text))
    )
      atOnce = { by: way.label, atMs, signal: { atMs, calmFromMs: atMs, marks } };
    const start = (await listen(way.label)) ?? atOnce;
    if (start) proven.add(way.name);
    if (start) return start;
  }
  return undefined;
}

function waysToStart(proven: Set<string>): Way[] {
  const presses = starters(new RegExp(`${AGAIN.source}|${STARTS.source}`, 'i')).map((control) => ({
    name: nameOf(control),
    label: control.label.slice(0, 40),
    act: () => pressStarter(control),
  }));
  const listens = ['keydown', 'keyup', 'keypress'].some(hasListener);
  const keys = (listens ? [' ', 'Enter'] : []).map((key) => ({
    name: key,
    label: `the ${key.trim() || 'space'} key`,
    act: () => pressKey(key),
  }));
  const likely = ({ label }: Way): boolean => STARTS.test(label) || RESTARTS.test(label);
  // The pad that started one round is likelier than a settings button to start the next, whatever it says by then.
  const served = ({ name }: Way): number => Number([...proven].some((old) => old.split(' ')[0] === name.split(' ')[0]));
  const others = presses.filter((way) => !likely(way)).sort((a, b) => served(b) - served(a));
  const ways = [...presses.filter(likely), ...others.slice(0, 3), ...keys];
  return ways.sort((a, b) => Number(proven.has(b.name)) - Number(proven.has(a.name)));
}
