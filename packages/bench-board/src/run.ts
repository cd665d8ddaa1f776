import { mkdir } from 'node:fs/promises';
import { constants } from 'node:os';
import { basename, join } from 'node:path';
import { agentName, agentProblem, chooseAgent, storedRuns } from '@benchpipe/agents';
import { loadPlan, planHash, runBoard } from '@benchpipe/board';
import { EXIT, InputError, notice, print, raiseExit, reasonOf } from '@benchpipe/cli';
import { type BenchRecord, formatVerdicts, recordId, sha256, writeRecord } from '@benchpipe/records';
import { builtInSuite, loadSuite, promptFor } from '@benchpipe/suites';
import lockfile from 'proper-lockfile';
import { openDisplay, summaryOf } from './display.ts';

interface Flags {
  plan: string;
  model?: string;
  effort?: string;
  agent?: string;
  agentCommand?: string;
  suite?: string;
  dir: string;
  tag?: string;
  timeout: number;
  maxCost: number;
  injectFault: boolean;
  json?: boolean;
}

export async function run(flags: Flags): Promise<void> {
  const { effort, tag, injectFault } = flags;
  const { plan, suite } = await loadPlan(
    flags.plan,
    flags.suite === undefined ? undefined : await loadSuite(flags.suite),
  );
  const agent = chooseAgent(flags);
  if (agent.kind === 'pi' && !flags.model) throw new InputError("name the builders' model with --model");
  const problem = agentProblem(agent, effort);
  if (problem) throw new InputError(problem);

  const specification = suite && promptFor(suite, 'orchestrate');
  const prompt = specification === undefined ? undefined : { text: specification, sha256: sha256(specification) };
  const model = flags.model || basename(flags.plan).replace(/(?<=.)\.\w+$/, '');
  const asked = { suite: suite?.name ?? 'board', mode: 'orchestrate' as const, model, trial: 1, effort, tag, prompt };
  const id = sha256(recordId(asked) + planHash(plan)).slice(0, 12);
  const hash = sha256(JSON.stringify([id, agentName(agent), injectFault])).slice(0, 16);
  const dir = join(
    flags.dir,
    asked.suite,
    `${model
      .replaceAll('/', '__')
      .replace(/^[.-]|[^\w.-]/g, '_')
      .slice(0, 80)}-orchestrate-1-${hash}`,
  );

  const unlock = await claim(dir);
  const interrupt = watchSignals();
  const display = await openDisplay();
  const { fields } = await runBoard({
    plan,
    dir,
    specification,
    injectFault,
    agent,
    model: flags.model ?? '',
    effort,
    limits: { timeoutMs: flags.timeout, maxCostUsd: flags.maxCost },
    hidden: await storedRuns(flags.dir),
    signal: interrupt,
    onEvent: display.onEvent,
    onActivity: display.onActivity,
  }).finally(() => {
    display.close();
    return unlock();
  });

  const definition = suite && suite !== builtInSuite(suite.name) ? suite : undefined;
  const record: BenchRecord = { v: 1, id, ...asked, source: flags.plan, definition, ...fields };
  if (fields.attempt.error)
    notice(
      `${fields.attempt.error}; run it again to go on${fields.attempt.status === 'error' ? '' : ', with a higher limit'}`,
    );
  if (fields.attempt.status === 'error') raiseExit(EXIT.incomplete);
  await (process.stdout.isTTY && !flags.json
    ? print(formatVerdicts(record, 'the log') + summaryOf(fields))
    : writeRecord(record));
  if (interrupt.aborted) process.exitCode = interrupt.reason;
}

/** It waits just long enough for the lock of a killed run to go stale. */
async function claim(dir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dir, { recursive: true });
    const retries = { retries: 28, factor: 1, minTimeout: 250 };
    const options = { stale: 5000, update: 1000, realpath: false, retries, onCompromised: () => {} };
    const release = await lockfile.lock(join(dir, 'board.jsonl'), options);
    return () => release().catch(() => {});
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'ELOCKED';
    throw new Error(
      isTaken ? `another bench-board is running this board, in ${dir}` : `cannot use ${dir}: ${reasonOf(error)}`,
    );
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
