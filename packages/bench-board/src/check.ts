import { CHECKER, checkLog } from '@benchpipe/board/check/check-log';
import { readLog } from '@benchpipe/board/check/read-log';
import { EXIT, notice, print, raiseExit, reportBadInput } from '@benchpipe/cli';
import { formatVerdicts, sourceRecord, withChecks, writeRecord } from '@benchpipe/records';

const DAMAGE_SHOWN = 10;

export async function check(flags: { log: string; plan?: string; fail: boolean; json?: boolean }): Promise<void> {
  const graph =
    flags.plan === undefined ? undefined : await (await import('@benchpipe/board/plan/load')).loadGraph(flags.plan);
  const log = await readLog(flags.log);
  for (const { line, problem } of log.damaged.slice(0, DAMAGE_SHOWN))
    reportBadInput(`${flags.log}: line ${line}: ${problem}`);
  if (log.damaged.length > DAMAGE_SHOWN)
    notice(`${flags.log}: ${log.damaged.length - DAMAGE_SHOWN} more lines are damaged`);
  if (log.entries.length + log.damaged.length === 0) reportBadInput(`${flags.log}: the log holds no board events`);
  else if (!graph) notice('without --plan, the invariants that need the graph are unknown');

  const checks = checkLog(log, graph);
  const content = JSON.stringify(log.entries.map(({ line: _line, ...entry }) => entry));
  const source = sourceRecord(flags.log, content, { suite: 'board', mode: 'orchestrate', attempt: { status: 'ok' } });
  const record = withChecks(source, 'board', checks, CHECKER);
  if (flags.fail && checks.some(({ status }) => status === 'fail')) raiseExit(EXIT.failed);
  await (process.stdout.isTTY && !flags.json ? print(formatVerdicts(record)) : writeRecord(record));
}
