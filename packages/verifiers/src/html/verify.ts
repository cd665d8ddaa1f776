import { type Brief, PLAYER_VERSION, type Player, type Verified } from '@benchpipe/games';
import { InputError, noticeIncomplete, reasonOf } from '@benchpipe/io';
import { type BenchRecord, type Check, withChecks } from '@benchpipe/records';
import { checksFor } from '@benchpipe/suites';
import type { Task } from './tasks.ts';

export type Choices = Partial<Pick<Brief, 'player' | 'coins' | 'screenshot' | 'advisory'>>;

/** The suite that a bare file's record belongs to, where its kind has one that asks for nothing more. */
const SUITE_OF_PLAYER: Record<string, string> = { idle: 'tea-garden' };
const OWN_METRICS = /^(?:coins(?:Start|Peak|End|Earned)|bestScore)$/;

/** The task's record with this tool's checks, metrics and notes in place of any earlier ones. */
export async function verifyTask(
  task: Task,
  games: Player,
  { player, coins, screenshot, advisory = true }: Choices,
): Promise<BenchRecord> {
  const { record, suite, page, missing, lost, allowsLibraries } = task;
  const wanted =
    suite && (!player || player === 'auto' || player === suite.player)
      ? checksFor(suite, record.mode, 'html')
      : undefined;
  const all = (status: Check['status'], evidence: string): Check[] =>
    (wanted ?? [{ id: 'loads' }]).map(({ id }) => ({ id, status, evidence }));
  let verdict: Verified;
  if (missing) verdict = { checks: all('fail', missing), verifier: { version: PLAYER_VERSION } };
  else if (lost) verdict = { checks: all('unknown', lost), verifier: { version: PLAYER_VERSION, error: lost } };
  else if (!page) return record;
  else {
    verdict = await games
      .verify(page, { player: player ?? suite?.player ?? 'auto', suite, coins, screenshot, advisory, allowsLibraries })
      .catch((error: unknown) => {
        if (error instanceof InputError) throw error;
        const reason = reasonOf(error).split('\n')[0] ?? '';
        if (process.env.BENCH_DEBUG) console.error(error);
        return {
          checks: all('unknown', `the verifier could not run: ${reason}`),
          verifier: { version: PLAYER_VERSION, error: reason },
        };
      });
  }

  if (verdict.verifier.error) {
    noticeIncomplete(`${record.source ?? record.model}: could not be verified: ${verdict.verifier.error}`);
  }

  const listed = wanted?.flatMap(({ id, advisory }) => {
    const { advisory: _, ...check }: Check = verdict.checks.find((found) => found.id === id) ?? {
      id,
      status: 'unknown',
      evidence: `the ${verdict.verifier.player} player has no such check`,
    };
    return [{ ...check, ...(advisory && { advisory }) }];
  });
  const checks = (listed ?? verdict.checks).filter((check) => advisory || !check.advisory);
  const isCopy = verdict.play?.page !== undefined && verdict.play.page === record.attempt?.html;
  const play = isCopy ? { ...verdict.play, page: undefined } : verdict.play;
  const kind = verdict.verifier.player;
  const others = Object.entries(record.metrics ?? {}).filter(([name]) => !OWN_METRICS.test(name));
  const metrics = { ...Object.fromEntries(others), ...verdict.metrics };
  return {
    ...withChecks(record, 'html', checks, verdict.verifier),
    ...(task.bare && kind && { suite: SUITE_OF_PLAYER[kind] ?? kind }),
    metrics: Object.keys(metrics).length > 0 ? metrics : undefined,
    play,
    plays: verdict.plays,
    // A verifier that could not run has learnt nothing new of them.
    libraries: verdict.verifier.error && allowsLibraries ? (verdict.libraries ?? record.libraries) : verdict.libraries,
  };
}
