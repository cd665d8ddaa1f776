import { formatCost, formatSeconds, notice, reasonOf } from '@benchpipe/io';
import { CONTEXT_REMEDY, isSmallContext } from '@benchpipe/prices';
import { ProcessTree } from '@benchpipe/processes';
import { scrubFolder } from './keys/folder.ts';
import { type Keys, keysOf } from './keys/scrub.ts';
import { prepareLaunch } from './launch.ts';
import { Meter } from './output/meter.ts';
import { type Ending, supervise } from './supervise.ts';
import { settleTerms, type Terms } from './terms.ts';
import type { Turn, TurnResult } from './types.ts';

/**
 * Runs one turn of an agent. When it resolves, every process that the agent started is dead. It never throws.
 * This is where text leaves a run, so no key is in the result, the transcript, the conversation or the work.
 */
export async function runTurn(request: Turn): Promise<TurnResult> {
  const turn = request.agent.kind === 'pi' ? request : { ...request, terminal: undefined };
  const keys = keysOf(turn);
  try {
    return await work(turn, await settleTerms(turn), keys);
  } catch (error) {
    return unstarted('error', keys.scrub(reasonOf(error)));
  }
}

async function work(turn: Turn, terms: Terms, keys: Keys): Promise<TurnResult> {
  const tree = new ProcessTree();
  try {
    const launch = await prepareLaunch(turn, terms, tree.scratch, keys);
    const meter = new Meter(terms.price, turn.agent.kind !== 'pi');
    const supervised = turn.signal?.aborted ? undefined : supervise(turn, { launch, tree, meter, scrub: keys.scrub });
    const ending = await Promise.resolve(supervised).finally(launch.close);
    if (!ending) return unstarted('aborted', 'stopped before it started');
    if (!keys.isEmpty) await removeKeys(turn, keys);

    const { startedAt, seconds, asleepSeconds, cutoff } = ending;
    const reply = meter.state === 'failed' ? undefined : meter.text || undefined;
    const how = { effort: effortUsed(turn, meter), priceSource: terms.price?.source };
    return {
      ...verdict(turn, terms, ending, meter),
      reply,
      startedAt,
      seconds,
      asleepSeconds,
      cutoff,
      ...meter.usage,
      ...how,
    };
  } finally {
    await tree.end();
  }
}

async function removeKeys({ stateDir, cwd }: Turn, keys: Keys): Promise<void> {
  await scrubFolder(stateDir, keys.scrub);
  if (await scrubFolder(cwd, keys.scrubWork)) notice(`the agent wrote a key into ${cwd}; it was removed`);
}

function unstarted(status: 'error' | 'aborted', error: string): TurnResult {
  return { status, error, startedAt: new Date().toISOString(), seconds: 0, cutoff: Date.now() };
}

/** pi lowers a level that the model lacks, or sends none, and nobody can tell what a command does with BENCH_EFFORT. */
function effortUsed({ agent, effort }: Turn, { request, state }: Meter): string | undefined {
  const hasAsked = agent.kind === 'command' || request || state;
  return request?.effort ?? (effort !== undefined && hasAsked ? 'unknown' : undefined);
}

function verdict(turn: Turn, terms: Terms, ending: Ending, meter: Meter): Pick<TurnResult, 'status' | 'error'> {
  const { cause, failure, lastWords } = ending;
  const { state, request, lastTokens } = meter;
  const isCutByCost = request?.byCost && (lastTokens?.output ?? Infinity) >= (request.maxTokens ?? 0) * 0.9;
  if (cause === 'cost-stop' || (state === 'truncated' && isCutByCost)) {
    return { status: 'cost-stop', error: `stopped at the cost limit of ${formatCost(turn.maxCostUsd ?? 0)}` };
  }
  // pi exits 0 after this, and time that ran out during an outage is not the model's doing either.
  if (state === 'failed') return { status: 'error', error: `the provider failed: ${meter.text ?? 'no reason given'}` };
  if (cause === 'aborted') return { status: cause, error: 'stopped before it had finished' };
  if (cause === 'timeout') {
    return { status: cause, error: `stopped at the time limit of ${formatSeconds(turn.timeoutMs / 1000)}` };
  }
  if (state === 'truncated') {
    const isSetup = lastTokens && isSmallContext(terms, lastTokens, request?.maxTokens);
    if (isSetup) return { status: 'error', error: `the server cut a response short: ${CONTEXT_REMEDY}` };
    return { status: 'truncated', error: 'the last response was cut off at a limit' };
  }
  const said = lastWords && `: ${lastWords}`;
  if (failure) return { status: 'error', error: `the agent ended with ${failure}${said}` };
  if (turn.agent.kind === 'pi' && !state) return { status: 'error', error: `pi ended without a response${said}` };
  return { status: 'ok' };
}
