import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { constants } from 'node:os';
import { basename, join } from 'node:path';
import {
  type Agent,
  type AgentFlags,
  agentName,
  chooseAgent,
  Refusal,
  settleTerms,
  storedRuns,
  unusualSetup,
} from '@benchpipe/agents';
import { hasEnded, isBoardWithoutSetup, loadPlan, planHash, runBoard } from '@benchpipe/board';
import { DEFAULT_MAX_COST_USD, EXIT, print, raiseExit } from '@benchpipe/cli';
import { writeRecord } from '@benchpipe/cli/records';
import { exitForVerdicts, formatVerdicts } from '@benchpipe/cli/verdicts';
import { InputError, notice, reasonOf } from '@benchpipe/io';
import type { Price } from '@benchpipe/prices';
import { lockFolder } from '@benchpipe/processes';
import { type BenchRecord, folderSlug, recordId, sha256 } from '@benchpipe/records';
import { builtInSuite, loadSuite, promptFor } from '@benchpipe/suites';
import { openDisplay, summaryOf } from './display.ts';

interface Flags extends AgentFlags {
  plan: string;
  model?: string;
  effort?: string;
  suite?: string;
  dir: string;
  tag?: string;
  timeout: number;
  maxCost?: number;
  price?: Price;
  injectFault: boolean;
  fail: boolean;
  json?: boolean;
}

export async function run(flags: Flags): Promise<void> {
  const { effort, tag, injectFault } = flags;
  const { plan, suite } = await loadPlan(
    flags.plan,
    flags.suite === undefined ? undefined : await loadSuite(flags.suite),
  );
  const agent = chooseAgent(flags);
  if (agent.kind !== 'command' && !flags.model) throw new InputError("name the builders' model with --model");
  const hire = { agent, model: flags.model ?? '', effort, price: flags.price, limitGiven: flags.maxCost !== undefined };

  const specification = suite && promptFor(suite, 'orchestrate');
  const prompt = specification === undefined ? undefined : { text: specification, sha256: sha256(specification) };
  const model = flags.model || basename(flags.plan).replace(/(?<=.)\.\w+$/, '');
  const asked = { suite: suite?.name ?? 'board', mode: 'orchestrate' as const, model, trial: 1, effort, tag, prompt };
  const id = sha256(recordId(asked) + planHash(plan)).slice(0, 12);
  const dir = folderFor(flags, { ...asked, id }, agent);
  // A board that has ended is only printed again, which takes neither an agent nor a price.
  if (!hasEnded(dir)) {
    await settleTerms(hire).catch((error: unknown) => {
      throw error instanceof Refusal ? new InputError(error.message) : error;
    });
  }

  const unlock = await claim(dir);
  const interrupt = watchSignals();
  const display = await openDisplay();
  const { fields } = await runBoard({
    plan,
    dir,
    specification,
    injectFault,
    ...hire,
    limits: { timeoutMs: flags.timeout, maxCostUsd: flags.maxCost ?? DEFAULT_MAX_COST_USD },
    hidden: await storedRuns(flags.dir),
    signal: interrupt,
    onEvent: display.onEvent,
    onActivity: display.onActivity,
  }).finally(() => {
    display.close();
    unlock();
  });

  const definition = suite && suite !== builtInSuite(suite.name) ? suite : undefined;
  const record: BenchRecord = { v: 1, id, ...asked, source: flags.plan, definition, ...fields };
  if (fields.attempt.error)
    notice(
      `${fields.attempt.error}; run it again to go on${fields.attempt.status === 'error' ? '' : ', with a higher limit'}`,
    );
  if (fields.attempt.status === 'error') raiseExit(EXIT.incomplete);
  else if (flags.fail && fields.attempt.status !== 'ok') raiseExit(EXIT.failed);
  else if (flags.fail) exitForVerdicts(record);
  await (process.stdout.isTTY && !flags.json
    ? print(formatVerdicts(record, 'the log') + summaryOf(fields))
    : writeRecord(record));
  if (interrupt.aborted) process.exitCode = interrupt.reason;
}

/** Stored boards are found by this name, so it is part of the format. */
function folderFor(
  { dir, injectFault }: Flags,
  { id, suite, model }: Pick<BenchRecord, 'id' | 'suite' | 'model'>,
  agent: Agent,
): string {
  const named = (...setup: string[]): string => {
    const hash = sha256(JSON.stringify([id, agentName(agent), injectFault, ...setup])).slice(0, 16);
    return join(dir, suite, `${folderSlug(model)}-orchestrate-1-${hash}`);
  };
  const setup = unusualSetup(agent);
  return setup && (existsSync(named(setup)) || !isBoardWithoutSetup(named())) ? named(setup) : named();
}

async function claim(dir: string): Promise<() => void> {
  try {
    await mkdir(dir, { recursive: true });
    return await lockFolder(dir, (owner) => notice(`waiting for ${owner}, which is running this board in ${dir}`));
  } catch (error) {
    throw new Error(`cannot use ${dir}: ${reasonOf(error)}`);
  }
}

/** Aborts with the exit code that a shell expects. The builders are then ended, and the log is closed in good order. */
function watchSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    const code = 128 + constants.signals[name];
    process.on(name, () => (controller.signal.aborted ? process.exit(code) : controller.abort(code)));
  }
  return controller.signal;
}
