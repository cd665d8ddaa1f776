// Accuracy, speed and memory of the players: node --import tsx benchmark/player.ts [accuracy] [speed] [arcade] [memory] [real-time]
// With no argument it runs all but real-time. LABELLED=/some/folder/ scores that folder's labels.jsonl instead of the corpus.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENGINE_NAMES } from '../packages/engines/src/engine.ts';
import { type Label, unpackCorpus } from '../packages/testing/src/corpus.ts';
import { accuracyOf, isWorking } from './player/accuracy.ts';
import { baseline } from './player/baselines.ts';
import { peakMemory, verify } from './player/verify.ts';

const dir = mkdtempSync(join(tmpdir(), 'benchpipe-player-'));
const unpack = (name: string): Label[] => unpackCorpus(name, mkdtempSync(join(dir, 'corpus-')));
const working = unpack('idle').filter(isWorking);
const paths = (labels: Label[]): string[] => labels.map(({ path }) => path);
const median = (all: number[]): number => all.toSorted((a, b) => a - b)[Math.floor(all.length / 2)] ?? Number.NaN;
const round = (value: number): number => Number(value.toFixed(2));
const TEA = ['--suite', 'tea-garden'];

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
try {
  const parts = { accuracy, speed, arcade, memory, 'real-time': realTime };
  const asked = process.argv.length > 2 ? process.argv.slice(2) : ['accuracy', 'speed', 'arcade', 'memory'];
  for (const [name, part] of Object.entries(parts)) if (asked.includes(name)) await part();
} finally {
  rmSync(dir, { recursive: true });
}

async function accuracy(): Promise<void> {
  const rows: Record<string, unknown> = {};
  for (const name of process.env.LABELLED
    ? [process.env.LABELLED]
    : ['idle', 'idle-varied', 'controls', 'flip-match']) {
    const labels = unpack(name);
    const suite = name === 'flip-match' ? ['--suite', name] : TEA;
    for (const engine of ENGINE_NAMES) {
      const { records } = await verify([...suite, '--engine', engine, '--no-screenshot', ...paths(labels)]);
      rows[`${name}, ${engine}`] = accuracyOf(labels, records);
    }
  }
  console.table(rows);
}

/** Seconds for each working game with --jobs 1. The first page pays for the engine's start, so one is played twice. */
async function speed(): Promise<void> {
  const warm = async (flags: string[], labels: Label[]): Promise<number[]> =>
    (await verify([...flags, '--jobs', '1', ...paths([...labels.slice(0, 1), ...labels])])).seconds.slice(1);
  const times = await takingTurns({
    floor: () => baseline('floor', working),
    'chromium, --no-advisory': () => warm([...TEA, '--engine', 'chromium', '--no-advisory'], working),
    chromium: () => warm([...TEA, '--engine', 'chromium'], working),
  });
  times['from outside'] = await baseline('from outside', working);
  for (const engine of ['jsdom', 'happy-dom']) times[engine] = await warm([...TEA, '--engine', engine], working);
  times['chromium, broken games'] = await warm(
    TEA,
    unpack('idle').filter((label) => !isWorking(label)),
  );
  times['chromium, flip-match'] = await warm(
    ['--suite', 'flip-match'],
    unpack('flip-match').filter(({ fault }) => !fault),
  );

  const mean = (all: number[]): number => all.reduce((sum, one) => sum + one, 0) / all.length;
  const floor = times.floor ?? [];
  const row = (all: number[]): object => ({
    'mean s': round(mean(all)),
    'median s': round(median(all)),
    'slowest s': round(Math.max(...all)),
    'mean / floor': round(mean(all) / mean(floor)),
    'median / floor': round(median(all) / median(floor)),
  });
  console.table(Object.fromEntries(Object.entries(times).map(([name, all]) => [name, row(all)])));
}

/** Each game's median of three runs. The runs take turns, so that a busy spell of the machine falls on all alike. */
async function takingTurns(runs: Record<string, () => Promise<number[]>>): Promise<Record<string, number[]>> {
  const taken: Record<string, number[][]> = {};
  for (let turn = 0; turn < 3; turn++)
    for (const [name, run] of Object.entries(runs)) taken[name] = [...(taken[name] ?? []), await run()];
  const medians = (all: number[][]): number[] => working.map((_, game) => median(all.map((one) => one[game] ?? 0)));
  return Object.fromEntries(Object.entries(taken).map(([name, all]) => [name, medians(all)]));
}

/** Accuracy, and the seconds for each working game with --jobs 1. */
async function arcade(): Promise<void> {
  const labels = unpack(process.env.LABELLED ?? 'arcade');
  const [sound, broken] = [labels.filter(({ fault }) => !fault), labels.filter(({ fault }) => fault)];
  const suite = ['--suite', 'arcade'];
  const { records, seconds } = await verify([...suite, '--jobs', '1', ...paths([...sound.slice(0, 1), ...sound])]);
  const others = await verify([...suite, ...paths(broken)]);
  const warm = seconds.slice(1);
  const times = { 'median s': round(median(warm)), 'slowest s': round(Math.max(...warm)) };
  console.table({ arcade: { ...accuracyOf(labels, [...records, ...others.records]), ...times } });
}

async function memory(): Promise<void> {
  const files = Array.from({ length: 1000 }, (_, at) => working[at % working.length]?.path ?? '');
  console.table(await peakMemory([...TEA, ...files], [100, 1000]));
}

async function realTime(): Promise<void> {
  const statuses = async (flags: string[]): Promise<Map<unknown, string>> => {
    const { records } = await verify([...TEA, '--no-advisory', ...flags, ...paths(working)]);
    return new Map(records.map(({ model, checks = [] }) => [model, checks.map(({ status }) => status).join(' ')]));
  };
  const [virtual, real] = [await statuses([]), await statuses(['--real-time', '--jobs', '5'])];
  const differing = [...virtual].filter(([game, checks]) => real.get(game) !== checks);
  console.log(`${virtual.size - differing.length} of ${virtual.size} games get the same checks on both clocks`);
  for (const [game, checks] of differing) console.log(`${game}: virtual ${checks}; real ${real.get(game)}`);
}
