import { availableParallelism } from 'node:os';
import {
  ACCESS_OPTIONS,
  commandLine,
  count,
  duration,
  forEachConcurrently,
  print,
  refuseTerminalInput,
  runTool,
  STORE_OPTION,
  single,
} from '@benchpipe/cli';
import { readArguments, readRecords, writeRecord } from '@benchpipe/cli/records';
import { exitForVerdicts, formatVerdicts } from '@benchpipe/cli/verdicts';
import { withWorkspaceFound } from '@benchpipe/records';
import { loadSuite } from '@benchpipe/suites';
import { DEFAULT_TIMEOUT } from '@benchpipe/verifiers/files/defaults';

await runTool(async () => {
  const parser = commandLine(
    "$0 [DIR...] [options]\n\nChecks the files, tests and plan that an agent left, on a copy. DIR is a workspace, the work's own folder or a plan file. Without one it reads records, and passes on those that have no file checks.",
  )
    .options({
      suite: {
        type: 'string',
        requiresArg: true,
        coerce: single('suite'),
        describe: "A suite's name or file; by default the one whose files DIR holds",
      },
      mode: {
        type: 'string',
        requiresArg: true,
        coerce: (mode: unknown) => single('mode')(mode).toLowerCase(),
        choices: ['plan', 'build', 'orchestrate'],
        describe: 'By default plan where DIR holds only a plan, and otherwise build',
      },
      timeout: {
        type: 'string',
        default: DEFAULT_TIMEOUT,
        coerce: duration('timeout'),
        describe: 'Time for each run of the tests',
      },
      jobs: {
        type: 'string',
        requiresArg: true,
        coerce: count('jobs'),
        describe: 'Workspaces at once; one a core by default',
      },
      dir: STORE_OPTION,
      ...ACCESS_OPTIONS,
      fail: { type: 'boolean', default: true, describe: 'Exit 1 when a DIR fails a check (--no-fail turns it off)' },
      json: { type: 'boolean', describe: 'Print records even on a terminal' },
    })
    .example('$0 examples/flip-match', 'Check a workspace')
    .example('$0 plan.md', 'Check a plan')
    .example('... | bench-collect | $0 | bench-verify-html', 'Check what agents built');
  const flags = await parser.parse();
  const paths = flags._.map(String);
  if (paths.length === 0) refuseTerminalInput(parser);

  const suite = flags.suite === undefined ? undefined : await loadSuite(flags.suite);
  const { argumentRecord } = await import('@benchpipe/verifiers/files/arguments');
  const { problemWith, verify } = await import('@benchpipe/verifiers/files/verify');
  const access = (await import('@benchpipe/processes/sandbox/access')).accessOf(flags);
  const records =
    paths.length > 0
      ? readArguments(paths, (path) => argumentRecord(path, suite, flags.mode))
      : readRecords([], (record) => problemWith(record, suite));
  await forEachConcurrently(records, flags.jobs ?? availableParallelism(), async (record) => {
    const verified = await verify(withWorkspaceFound(record, flags.dir), { suite, timeoutMs: flags.timeout, access });
    if (paths.length > 0 && flags.fail) exitForVerdicts(verified);
    await (process.stdout.isTTY && !flags.json ? print(formatVerdicts(verified)) : writeRecord(verified));
  });
});
