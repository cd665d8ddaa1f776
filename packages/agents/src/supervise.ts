import type { ChildProcess } from 'node:child_process';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { awakeTimeout, type ProcessTree, stopwatch } from '@benchpipe/processes';
import type { Launch } from './launch.ts';
import { follow, lineReader } from './output/lines.ts';
import type { Meter } from './output/meter.ts';
import { type Reader, type Report, reportIn } from './output/reports.ts';
import { openTranscript } from './output/transcript.ts';
import { longestRetryDelayMs } from './pi/config.ts';
import { sessionFile } from './pi/driver.ts';
import { ASKING } from './pi/output.ts';
import { grantReservations } from './pi/reservations.ts';
import { Purse } from './purse.ts';
import type { Turn } from './types.ts';

interface Stop {
  cause: 'ended' | 'timeout' | 'cost-stop' | 'aborted';
  cutoff: number;
  seconds: number;
  asleepSeconds?: number;
  /** How the process ended, unless cleanly. */
  failure?: string;
}

export interface Ending extends Stop {
  startedAt: string;
  /** The end of what it wrote to stderr. */
  lastWords: string;
}

export interface Supervised {
  launch: Launch;
  tree: ProcessTree;
  reader: Reader;
  meter: Meter;
  scrub: (text: string) => string;
}

/** Each of these repeats the whole message so far, so together they grow with the square of its length. */
const PARTIAL = /^\{"type":"(message|tool_execution)_update"/;
/** claude's pieces of a response, which it then prints whole. */
const PIECE = /^\{"type":"stream_event","event":\{"type":"content_block_/;
/** codex says so of every config folder that is thrown away. */
const HARMLESS = /^WARNING: proceeding, even though we could not create PATH aliases/;
const DRAIN_MS = 5000;
const RETRY_MARGIN_MS = 5000;
const LAST_FRAME_MS = 300;

/** Starts the agent, reads its output until it ends or must be stopped, and then kills its whole process tree. */
export async function supervise(turn: Turn, { launch, tree, reader, meter, scrub }: Supervised): Promise<Ending> {
  const transcript = openTranscript(turn.transcript);
  const [startedAt, elapsed] = [new Date().toISOString(), stopwatch()];
  const report = (): void => turn.onProgress?.({ startedAt, activity: meter.activity, ...meter.usage });

  let stop!: (cause: Stop['cause'], more?: Partial<Stop>) => void;
  const stopped = new Promise<Stop>((resolve) => {
    stop = (cause, more) => resolve({ cause, cutoff: Date.now(), ...elapsed(), ...more });
  });

  let overspentAt: number | undefined;
  let keepWaiting = (): void => {};
  const take = (news: Report | undefined): void => {
    if (!news) return;
    meter.add(news);
    report();
    const over = meter.state === 'finished' || meter.state === 'truncated';
    // Its tools start before we hear of the response that went over, so the cutoff is when that one was asked for.
    if (!over && (meter.usage.costUsd ?? 0) > (turn.maxCostUsd ?? Infinity)) overspentAt ??= news.askedAt ?? Date.now();
    if (overspentAt) stop('cost-stop');
    if (!turn.terminal || news.isNested) return;
    // In a terminal, pi stays open for the next prompt, also when it has given up on the provider.
    if (over) stop('ended');
    keepWaiting();
    if (news.state === 'failed')
      keepWaiting = awakeTimeout(longestRetryDelayMs() + RETRY_MARGIN_MS, () => stop('ended'));
  };
  const onOutput = (raw: string): void => {
    if (PARTIAL.test(raw) || PIECE.test(raw)) {
      if (meter.state === 'failed') meter.add({ state: 'working' });
      return;
    }
    const line = scrub(raw);
    transcript.add(line);
    take(reportIn(line, reader));
  };
  const stdout = lineReader(onOutput);
  let lastWords = '';
  const stderr = lineReader((raw) => {
    const line = scrub(raw);
    transcript.add(line);
    if (line.includes(ASKING)) meter.request = reportIn(line, reader)?.request ?? meter.request;
    else if (!HARMLESS.test(line)) lastWords = `${lastWords} ${line}`.trim().slice(-400);
    // The two pipes keep no order between them, so this one cannot undo an ending.
    if (!line.startsWith('{') && (meter.state ?? 'working') === 'working') take(reportIn(line, reader));
  });

  const cancelTimeout = awakeTimeout(turn.timeoutMs, () => stop('timeout'));
  const abort = (): void => stop('aborted');
  turn.signal?.addEventListener('abort', abort);
  const unfollow = turn.terminal
    ? follow(() => [sessionFile(turn)], onOutput)
    : launch.logs && follow(launch.logs, (line) => take(reportIn(scrub(line), reader)));
  const { purse = new Purse(turn.maxCostUsd ?? Infinity) } = turn;
  const costUsd = (): number => meter.usage.costUsd ?? 0;
  const closeAccount = launch.reservesIn
    ? grantReservations(launch.reservesIn, purse, costUsd, () => stop('cost-stop'))
    : undefined;
  let started: { child?: ChildProcess; exited: Promise<string | undefined> } | undefined;
  try {
    started = turn.terminal
      ? await turn.terminal(tree.adopt(launch.command), { cwd: turn.cwd, env: launch.env })
      : startPiped(tree, launch, turn.cwd, stdout, stderr);
    void started.exited.then((failure) => stop('ended', { failure: failure && scrub(failure) }));
    report();
    const { cause } = await stopped;
    // pi stores its last words before it draws them.
    if (turn.terminal && cause === 'ended') await sleep(LAST_FRAME_MS);
  } finally {
    cancelTimeout();
    turn.signal?.removeEventListener('abort', abort);
    await tree.kill();
    const pipes = started && !turn.terminal ? [stdout, stderr] : [];
    await Promise.allSettled(pipes.map((pipe) => finished(pipe, { signal: AbortSignal.timeout(DRAIN_MS) })));
    await unfollow?.();
    for (const pipe of started?.child?.stdio ?? []) pipe?.destroy();
    keepWaiting();
    closeAccount?.();
    transcript.close();
  }
  const overspent = overspentAt ? { cause: 'cost-stop' as const, cutoff: overspentAt } : {};
  return { ...(await stopped), ...overspent, startedAt, lastWords };
}

function startPiped(
  tree: ProcessTree,
  { command, env, input }: Launch,
  cwd: string,
  stdout: Writable,
  stderr: Writable,
): ReturnType<ProcessTree['start']> {
  const started = tree.start(command, { cwd, env, stdio: [input ? 'pipe' : 'ignore', 'pipe', 'pipe'] });
  started.child.stdin?.end(input);
  started.child.stdout?.pipe(stdout);
  started.child.stderr?.pipe(stderr);
  return started;
}
