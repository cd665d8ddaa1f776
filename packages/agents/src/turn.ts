import { formatCost, formatSeconds, notice, reasonOf } from '@benchpipe/io';
import { CONTEXT_REMEDY, isSmallContext } from '@benchpipe/prices';
import { ProcessTree } from '@benchpipe/processes';
import type { Terms } from './driver.ts';
import { driverOf } from './drivers.ts';
import { openHome } from './home/home.ts';
import { scrubFolder } from './keys/folder.ts';
import type { Keys } from './keys/keys.ts';
import { keysOf } from './keys/scrub.ts';
import { prepareLaunch } from './launch.ts';
import { Meter } from './output/meter.ts';
import { EMPTY_RESPONSE } from './output/reports.ts';
import { type Ending, supervise } from './supervise.ts';
import { settleTerms } from './terms.ts';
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
    const meter = new Meter(terms.price, turn.agent.kind);
    const ending = await converse(turn, terms, keys, tree, meter);
    if (!ending) return unstarted('aborted', 'stopped before it started');
    if (!keys.isEmpty) await removeKeys(turn, keys);

    const { startedAt, seconds, asleepSeconds, cutoff } = ending;
    const reply = meter.state === 'failed' ? undefined : meter.text || undefined;
    const how = { effort: effortUsed(turn, terms, meter), priceSource: meter.priceSource };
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

async function converse(
  turn: Turn,
  terms: Terms,
  keys: Keys,
  tree: ProcessTree,
  meter: Meter,
): Promise<Ending | undefined> {
  const driver = driverOf(turn.agent);
  const home = await openHome(driver.furnish, { ...turn, model: terms.model }, (given) => keys.add(given));
  try {
    const launch = await prepareLaunch(driver, turn, terms, home, tree.scratch);
    if (turn.signal?.aborted) return undefined;
    const scrub = (text: string): string => keys.add(home.tokens()).scrub(text);
    const ending = await supervise(turn, { launch, tree, reader: driver.reader(), meter, scrub });
    // The turn was paid for, and counts even where it cannot be continued.
    const warn = (error: unknown): void => notice(`cannot keep the conversation: ${keys.scrub(reasonOf(error))}`);
    if (meter.conversation) await launch.saveConversation?.(meter.conversation).catch(warn);
    return ending;
  } finally {
    await home.close();
  }
}

async function removeKeys({ stateDir, cwd }: Turn, keys: Keys): Promise<void> {
  await scrubFolder(stateDir, keys.scrub);
  if (await scrubFolder(cwd, keys.scrubWork)) notice(`the agent wrote a key into ${cwd}; it was removed`);
}

function unstarted(status: 'error' | 'aborted', error: string): TurnResult {
  return { status, error, startedAt: new Date().toISOString(), seconds: 0, cutoff: Date.now() };
}

/** An agent lowers a level that the model lacks, or sends none, and nobody can tell what a command does with BENCH_EFFORT. */
function effortUsed({ agent, effort }: Turn, terms: Terms, { request, state }: Meter): string | undefined {
  const hasAsked = agent.kind === 'command' || request || state;
  return hasAsked ? (request?.effort ?? terms.effort ?? (effort && 'unknown')) : undefined;
}

function verdict(turn: Turn, terms: Terms, ending: Ending, meter: Meter): Pick<TurnResult, 'status' | 'error'> {
  const { cause, failure, lastWords } = ending;
  const { state, request, lastTokens } = meter;
  // It still exits 0, and what it could do without a shell says nothing of the model.
  if (typeof meter.shell === 'object' && cause !== 'aborted') {
    return {
      status: 'error',
      error: `the agent could not run any command: ${meter.shell.problem.trim().slice(0, 400)}`,
    };
  }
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
  const { kind } = turn.agent;
  if (kind !== 'command' && !state) return { status: 'error', error: `${kind} ended without a response${said}` };
  const isEmpty = !meter.text && !meter.usage.tokens?.input && meter.shell === undefined;
  if (kind !== 'command' && kind !== 'pi' && isEmpty)
    return { status: 'error', error: `the provider failed: ${EMPTY_RESPONSE}` };
  return { status: 'ok' };
}
