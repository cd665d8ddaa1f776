import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CHECKER, checkLog } from '@benchpipe/board/check/check-log';
import { readLog } from '@benchpipe/board/check/read-log';
import { print, reportBadInput } from '@benchpipe/cli';
import { writeRecord } from '@benchpipe/cli/records';
import { exitForVerdicts, formatVerdicts } from '@benchpipe/cli/verdicts';
import { notice } from '@benchpipe/io';
import { sourceRecord, withChecks } from '@benchpipe/records';

const DAMAGE_SHOWN = 10;

export async function check(flags: { log: string; plan?: string; fail: boolean; json?: boolean }): Promise<void> {
  const plan = flags.plan ?? graphBeside(flags.log);
  const graph = plan === undefined ? undefined : await (await import('@benchpipe/board/plan/load')).loadGraph(plan);
  const log = await readLog(flags.log);
  for (const { line, problem } of log.damaged.slice(0, DAMAGE_SHOWN))
    reportBadInput(`${flags.log}: line ${line}: ${problem}`);
  if (log.damaged.length > DAMAGE_SHOWN)
    notice(`${flags.log}: ${log.damaged.length - DAMAGE_SHOWN} more lines are damaged`);
  if (log.entries.length + log.damaged.length === 0) reportBadInput(`${flags.log}: the log holds no board events`);
  else if (!graph) notice('no graph lies beside the log, so without --plan the invariants that need one are unknown');
  else if (flags.plan === undefined) notice(`checking against ${plan}`);

  const checks = checkLog(log, graph);
  const content = JSON.stringify(log.entries.map(({ line: _line, ...entry }) => entry));
  const source = sourceRecord(flags.log, content, { suite: 'board', mode: 'orchestrate', attempt: { status: 'ok' } });
  const record = withChecks(source, 'board', checks, CHECKER);
  if (flags.fail) exitForVerdicts(record);
  await (process.stdout.isTTY && !flags.json ? print(formatVerdicts(record)) : writeRecord(record));
}

/** `graph.json` as a run leaves it, a JSON file of the log's own name, or the folder's one `NAME-board.json`. */
function graphBeside(log: string): string | undefined {
  if (log === '-' || !existsSync(log)) return undefined;
  const folder = dirname(log);
  const boards = readdirSync(folder).filter((name) => name.endsWith('-board.json'));
  const names = ['graph.json', ...(boards.length === 1 ? boards : [])].map((name) => join(folder, name));
  return [...(log.endsWith('.jsonl') ? [log.slice(0, -1)] : []), ...names].find((path) => existsSync(path));
}
