import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { noticeOnce } from '@benchpipe/cli';
import { type Launch, sessionFile } from './launch.ts';
import { follow, lineReader } from './output/lines.ts';
import { Meter } from './output/meter.ts';
import { reportIn } from './output/reports.ts';
import { openTranscript } from './output/transcript.ts';
import { lacksPrice, longestRetryDelayMs } from './pi/config.ts';
import { guardTree } from './process/guard.ts';
import { startPiped } from './process/piped.ts';
import { marked } from './process/table.ts';
import type { Started, Turn } from './types.ts';

interface Stop {
  cause: 'ended' | 'timeout' | 'cost-stop' | 'aborted';
  cutoff: number;
  seconds: number;
  /** How the process ended, unless cleanly. */
  failure?: string;
}

export interface Ending extends Stop {
  startedAt: string;
  meter: Meter;
  /** The end of what it wrote to stderr. */
  lastWords: string;
}

/** Each of these repeats the whole message so far, so together they grow with the square of its length. */
const PARTIAL = /^\{"type":"(message|tool_execution)_update"/;
const DRAIN_MS = 5000;
const RETRY_MARGIN_MS = 5000;
const LAST_FRAME_MS = 300;

/** Starts the agent, reads its output until it ends or must be stopped, and then ends its whole process tree. */
export async function supervise(turn: Turn, launch: Launch, scrub: (text: string) => string): Promise<Ending> {
  const meter = new Meter(turn.price, turn.agent.kind !== 'pi' || lacksPrice(launch.model));
  const transcript = openTranscript(turn.transcript);
  const guard = guardTree();
  const [start, tick] = [Date.now(), performance.now()];
  const startedAt = new Date(start).toISOString();
  const report = (): void => turn.onProgress?.({ startedAt, activity: meter.activity, ...meter.usage });

  let stop!: (cause: Stop['cause'], more?: Partial<Stop>) => void;
  const stopped = new Promise<Stop>((resolve) => {
    stop = (cause, more) =>
      resolve({ cause, cutoff: Date.now(), seconds: Math.round(performance.now() - tick) / 1000, ...more });
  });

  let overspentAt: number | undefined;
  let givingUp: NodeJS.Timeout | undefined;
  const stdout = lineReader((raw) => {
    if (PARTIAL.test(raw)) {
      if (meter.state === 'failed') meter.add({ state: 'working' });
      return;
    }
    const line = scrub(raw);
    transcript.add(line);
    const news = reportIn(line);
    if (!news) return;
    meter.add(news);
    report();
    const { tokens, costUsd } = meter.usage;
    if (tokens && costUsd === undefined && turn.maxCostUsd !== undefined) {
      noticeOnce(`the agent knows no price for ${turn.model}, so only the time limit can stop it`);
    }
    const over = news.state === 'finished' || news.state === 'truncated';
    // Its tools start before we hear of the response that went over, so the cutoff is when that one was asked for.
    if (!over && (costUsd ?? 0) > (turn.maxCostUsd ?? Infinity)) overspentAt ??= news.askedAt ?? Date.now();
    if (overspentAt) stop('cost-stop');
    if (!turn.terminal) return;
    // In a terminal, pi stays open for the next prompt, also when it has given up on the provider.
    if (over) stop('ended');
    clearTimeout(givingUp);
    if (news.state === 'failed') {
      givingUp = setTimeout(stop, Math.min(longestRetryDelayMs() + RETRY_MARGIN_MS, turn.timeoutMs), 'ended').unref();
    }
  });
  let lastWords = '';
  const stderr = lineReader((raw) => {
    const line = scrub(raw);
    transcript.add(line);
    lastWords = `${lastWords} ${line}`.trim().slice(-400);
  });

  const timer = setTimeout(() => stop('timeout', { cutoff: start + turn.timeoutMs }), turn.timeoutMs);
  const abort = (): void => stop('aborted');
  turn.signal?.addEventListener('abort', abort);
  const command = marked(launch.command, guard.mark);
  const unfollow = turn.terminal && follow(sessionFile(turn), stdout);
  let started: (Started & { release?: () => void }) | undefined;
  try {
    started = await (turn.terminal?.(command, launch) ?? startPiped({ ...launch, command }, stdout, stderr));
    void started.exited.then((failure) => stop('ended', { failure: failure && scrub(failure) }));
    report();
    const { cause } = await stopped;
    // pi stores its last words before it draws them.
    if (turn.terminal && cause === 'ended') await sleep(LAST_FRAME_MS);
  } finally {
    clearTimeout(timer);
    turn.signal?.removeEventListener('abort', abort);
    await guard.end(started?.pid);
    unfollow?.();
    const readers = turn.terminal ? [stdout] : started ? [stdout, stderr] : [];
    await Promise.allSettled(readers.map((reader) => finished(reader, { signal: AbortSignal.timeout(DRAIN_MS) })));
    started?.release?.();
    transcript.close();
  }
  const overspent = overspentAt ? { cause: 'cost-stop' as const, cutoff: overspentAt } : {};
  return { ...(await stopped), ...overspent, startedAt, meter, lastWords };
}
