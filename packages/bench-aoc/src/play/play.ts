import { join } from 'node:path';
import { addUsage, runTurn, scrubber, setupOf, type Usage } from '@benchpipe/agents';
import { awakeMs } from '@benchpipe/processes';
import type { Row } from '../console/status.ts';
import type { Context } from '../context.ts';
import { hasSource } from '../setup/languages.ts';
import { type Part, type Play, partAt, playOf } from '../state/state.ts';
import { dayFolder, taskName } from '../tasks.ts';
import { readAnswer } from './answer-file.ts';
import { hireOf } from './hire.ts';
import { viewFor } from './prepare.ts';

/** Files are stamped by a clock that lags by up to a tick. */
const CLOCK_LAG_MS = 10;

/** Runs one model's agent on a part, keeping `row.play` and the store up to date. `done` ends it early. */
export async function play(context: Context, part: Part, row: Row, done: AbortSignal): Promise<void> {
  const { rules, store, windows, interrupted } = context;
  const { play } = row;
  const { workspace, stateDir, transcript } = store.paths(play.model, part);
  const before = carriedOver(play);
  // Time that ran out in an outage would leave a second try nothing.
  const used = play.status === 'error' ? { seconds: 0 } : before;
  Object.assign(play, before, {
    agent: rules.agentName,
    ...setupOf(rules.agent),
    status: 'unfinished',
    error: undefined,
    answer: undefined,
  });

  const terminal = await windows?.show(store.seat(play.model), rules.agent.kind === 'pi' ? undefined : transcript);
  const result = await runTurn({
    ...hireOf(rules, play.model),
    ...{ prompt: play.prompt, cwd: workspace, stateDir, transcript, terminal, nice: 10 },
    timeoutMs: Math.max(0, rules.timeoutMs - used.seconds * 1000),
    maxCostUsd: Math.max(0, rules.maxCostUsd - (used.costUsd ?? 0)),
    view: viewFor(context, play.model, part.day),
    env: { BENCH_TASK: taskName(part), BENCH_INPUTS: join(rules.inputs, dayFolder(part.day)) },
    signal: AbortSignal.any([done, interrupted]),
    onProgress(progress) {
      row.activity = progress.activity;
      row.clockZero ??= awakeMs() - before.seconds * 1000;
      Object.assign(play, addUsage(before, progress), { startedAt: play.startedAt ?? progress.startedAt });
    },
  });

  const started = row.clockZero !== undefined;
  row.clockZero = undefined;
  Object.assign(play, addUsage(before, result), { seconds: rounded(before.seconds + result.seconds) });
  play.effort = result.effort ?? play.effort;
  play.priceSource = result.priceSource;
  if (result.asleepSeconds) play.asleepSeconds = rounded((play.asleepSeconds ?? 0) + result.asleepSeconds);
  if (result.status === 'aborted' && interrupted.aborted) return store.save();

  const found = await readAnswer(workspace, result.cutoff);
  if (found && 'text' in found) {
    // The date went on while the machine slept, and the turn's own time did not.
    const taken = Math.max(0, found.writtenMs - Date.parse(result.startedAt)) / 1000;
    const seconds = before.seconds + (result.asleepSeconds ? Math.min(taken, result.seconds) : taken);
    play.answer = { text: scrubber(rules)(found.text), seconds: rounded(seconds) };
    const firstStart = playOf(partAt(store.state, { ...part, part: 1 }), play.model)?.startedAt ?? play.startedAt;
    play.hasSource = await hasSource(workspace, rules.language, Date.parse(firstStart ?? '') - CLOCK_LAG_MS);
  }
  play.refused = found && 'refused' in found ? found.refused : undefined;
  // A model that `done` caught before its start had no chance, so it is not to blame.
  play.status = started ? result.status : 'error';
  play.error = result.error;
  store.save();
}

/** A play that was cut short goes on in the same conversation, so its clock and its bill go on too. */
function carriedOver({ status, seconds, tokens, costUsd, listCostUsd }: Play): Usage & { seconds: number } {
  return { seconds: status === 'error' && !tokens ? 0 : seconds, tokens, costUsd, listCostUsd };
}

function rounded(seconds: number): number {
  return Number(seconds.toFixed(3));
}
