import { lstat, readFile, writeFile } from 'node:fs/promises';
import { formatCost, formatSeconds, reasonOf } from '@benchpipe/cli';
import { prepareLaunch, sessionFile } from './launch.ts';
import { scrubber } from './secrets.ts';
import { type Ending, supervise } from './supervise.ts';
import type { Turn, TurnResult } from './types.ts';

/** Runs one turn of an agent. When it resolves, every process that the agent started is dead. It never throws. */
export async function runTurn(request: Turn): Promise<TurnResult> {
  const turn = request.agent.kind === 'pi' ? request : { ...request, terminal: undefined };
  const scrub = scrubber(turn.keyVariables);
  const unstarted = (status: 'error' | 'aborted', error: string): TurnResult => {
    return { status, error: scrub(error), startedAt: new Date().toISOString(), seconds: 0, cutoff: Date.now() };
  };
  try {
    const launch = await prepareLaunch(turn);
    if (turn.signal?.aborted) return unstarted('aborted', 'stopped before it started');
    const ending = await supervise(turn, launch, scrub);
    await scrubFile(sessionFile(turn), scrub).catch(() => {});
    const { meter, startedAt, seconds, cutoff } = ending;
    const reply = meter.state === 'failed' ? undefined : meter.text || undefined;
    return { ...verdict(turn, ending), reply, startedAt, seconds, cutoff, ...meter.usage };
  } catch (error) {
    return unstarted('error', reasonOf(error));
  }
}

function verdict(turn: Turn, { cause, failure, meter, lastWords }: Ending): Pick<TurnResult, 'status' | 'error'> {
  if (cause === 'cost-stop') {
    return { status: cause, error: `stopped at the cost limit of ${formatCost(turn.maxCostUsd ?? 0)}` };
  }
  // pi exits 0 after this, and time that ran out during an outage is not the model's doing either.
  if (meter.state === 'failed')
    return { status: 'error', error: `the provider failed: ${meter.text ?? 'no reason given'}` };
  if (cause === 'aborted') return { status: cause, error: 'stopped before it had finished' };
  if (cause === 'timeout') {
    return { status: cause, error: `stopped at the time limit of ${formatSeconds(turn.timeoutMs / 1000)}` };
  }
  if (meter.state === 'truncated') return { status: 'truncated', error: 'the last response was cut off at a limit' };
  const said = lastWords && `: ${lastWords}`;
  if (failure) return { status: 'error', error: `the agent ended with ${failure}${said}` };
  if (turn.agent.kind === 'pi' && !meter.state) return { status: 'error', error: `pi ended without a response${said}` };
  return { status: 'ok' };
}

/** pi's own copy of the conversation holds whatever its tools printed, which may be the whole environment. */
async function scrubFile(path: string, scrub: (text: string) => string): Promise<void> {
  if (!(await lstat(path)).isFile()) return;
  const text = await readFile(path, 'utf8');
  const clean = scrub(text);
  if (clean !== text) await writeFile(path, clean);
}
