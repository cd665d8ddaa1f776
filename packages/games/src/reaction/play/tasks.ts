import { act, note } from '@benchpipe/page/log/log';
import { everyMatch } from '@benchpipe/page/sight/changes';
import { hexOf } from '@benchpipe/page/sight/colours';
import { hasListener } from '@benchpipe/page/sight/listeners';
import { now, wait } from '@benchpipe/page/world/clock';
import { reloadCount } from '@benchpipe/page/world/leaving';
import { blind, setup } from '@benchpipe/page/world/link';
import { sweep } from '../../core/play/search.ts';
import { identityOf, pressStarter, starters } from '../../core/play/starters.ts';
import { RESTARTS, STARTS, WAITS } from '../../core/words.ts';
import type { Load, ReactionOrders, Round } from '../notes.ts';
import { answer } from './answer.ts';
import { addedMarks, differs, isGreenMark, sceneNow } from './scene.ts';
import { awaitSignal, looksLikeSignal, SAME_CHANGE_MS, type Signal } from './signal.ts';

interface Start {
  by?: string;
  atMs: number;
  signal: Signal;
}

interface Way {
  name: string;
  label: string;
  act(): Promise<unknown>;
}

const MOST_PRESSES = 8;
const UNANNOUNCED_MS = 500;
const AGAIN = /again|retry|next|start|begin/i;

/** Plays rounds of a reaction game: starts one, waits for its signal, and presses after the ordered delay. */
export async function playReaction({ delaysMs, nth, purpose }: ReactionOrders): Promise<void> {
  const load: Load = { nth, purpose, changes: 0, tried: [], reloads: false };
  note({ load });
  const proven = new Set<string>();
  for (const [at, delayMs] of delaysMs.entries()) {
    const start = await startRound(load, proven, at === 0);
    if (!start) break;
    const { atMs, calmFromMs, marks } = start.signal;
    const green = marks.find(isGreenMark);
    const { colour, text } = green ?? marks.find((mark) => mark.colour) ?? marks[0] ?? {};
    const round: Round = {
      startedBy: start.by,
      pauseMs: Math.round(atMs - start.atMs),
      quietMs: Math.round(atMs - calmFromMs),
      signal: colour ? hexOf(colour) : text ? `"${text.slice(0, 40)}"` : 'a change',
      green: green !== undefined,
      ...(await answer(start.signal, delayMs)),
    };
    note({ round });
  }
  if (!setup.layout && everyMatch('canvas').length > 0)
    blind('draws on a canvas, which this engine lacks; use --engine chromium');
  load.reloads = reloadCount() > 0;
}

/** Presses what may start a round, one thing at a time, until a signal follows. */
async function startRound(load: Load, proven: Set<string>, isFirst: boolean): Promise<Start | undefined> {
  const { nth } = load;
  const listen = async (by?: string, patienceMs?: number): Promise<Start | undefined> => {
    const atMs = now();
    const { signal, changes } = await awaitSignal(nth, patienceMs);
    load.changes = Math.max(load.changes, changes);
    return signal && { by, atMs, signal };
  };
  // The last round's signal may take a frame to go, and its going is no signal.
  if (!isFirst) await wait(SAME_CHANGE_MS);
  // A game may start by itself, and a press would then be a false start.
  const waiting = sceneNow().lines.some((line) => line.length < 30 && WAITS.test(line));
  const invited =
    !isFirst && !waiting && waysToStart(proven).some(({ name, label }) => proven.has(name) && AGAIN.test(label));
  const unasked = invited ? undefined : await listen();
  if (unasked) return unasked;
  if (invited) await wait(SAME_CHANGE_MS);

  const tried: string[] = [];
  let atOnce: Start | undefined;
  load.tried = [];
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
    load.tried.push(way.label);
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
  if (load.purpose === 'scout' || reloadCount() > 0) return undefined;
  let start: Start | undefined;
  await sweep(async ({ control, action, value }, perform) => {
    const before = sceneNow();
    if (!(await perform())) return false;
    // A round that has begun shows it, so a gesture that changes nothing is not worth a long wait.
    start = await listen(
      control?.label ?? `the ${value?.trim() || 'space'} ${action}`,
      differs(before, sceneNow()) ? undefined : UNANNOUNCED_MS,
    );
    return start !== undefined || reloadCount() > 0;
  });
  return start;
}

function waysToStart(proven: Set<string>): Way[] {
  const presses = starters(new RegExp(`${AGAIN.source}|${STARTS.source}`, 'i')).map((control) => ({
    name: identityOf(control),
    label: control.label.slice(0, 40),
    act: () => pressStarter(control),
  }));
  const listens = ['keydown', 'keyup', 'keypress'].some(hasListener);
  const keys = (listens ? [' ', 'Enter'] : []).map((key) => ({
    name: key,
    label: `the ${key.trim() || 'space'} key`,
    act: () => act({ action: 'key', value: key }),
  }));
  const likely = ({ label }: Way): boolean => STARTS.test(label) || RESTARTS.test(label);
  // The pad that started one round is likelier than a settings button to start the next, whatever it says by then.
  const served = ({ name }: Way): number => Number([...proven].some((old) => old.split(' ')[0] === name.split(' ')[0]));
  const others = presses.filter((way) => !likely(way)).sort((a, b) => served(b) - served(a));
  const ways = [...presses.filter(likely), ...others.slice(0, 3), ...keys];
  return ways.sort((a, b) => Number(proven.has(b.name)) - Number(proven.has(a.name)));
}
