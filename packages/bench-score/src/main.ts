import {
  commandLine,
  EXIT,
  outputClosed,
  PARTIAL_OPTION,
  raiseExit,
  refuseTerminalInput,
  reportBadInput,
  runTool,
  share,
  single,
} from '@benchpipe/cli';
import { readRecords, writeRecord } from '@benchpipe/cli/records';
import { notice } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import { Gate } from '@benchpipe/scores/gate';
import { scored } from '@benchpipe/scores/scored';

await runTool(async () => {
  const parser = commandLine(
    '$0 [FILE...] [options]\n\nAdds a score to each record: the weight of the checks that passed, and the rubric rows where the suite has a rubric. An error, or a run that nobody verified, gets none.',
  )
    .options({
      'fail-under': {
        type: 'string',
        requiresArg: true,
        coerce: share('fail-under'),
        describe:
          'Exit 1 when the mean of points over max is below this, from 0 to 1, and 3 when unknowns, errors or missing runs leave that open',
      },
      strict: { type: 'boolean', describe: 'Advisory checks count too; one that a record lacks is unknown' },
      partial: PARTIAL_OPTION,
      overrides: {
        type: 'string',
        requiresArg: true,
        coerce: single('overrides'),
        describe:
          'A YAML or JSON list of checks that you overrule (model, check, status, reason) and rubric rows that you set (model, row, points, reason)',
      },
    })
    .example('bench-verify-html game.html | $0', 'Score one page')
    .example('$0 verified.jsonl --fail-under 0.8 > results.jsonl', 'Gate a CI job')
    .example('$0 results.jsonl --strict | bench-table', 'Rank by the advisory checks too')
    .example('$0 results.jsonl --overrides overrides.yaml | bench-table', 'Overrule a check, or set a rubric row');
  const flags = await parser.parse();
  const files = flags._.map(String);
  if (files.length === 0) refuseTerminalInput(parser);

  const gate = flags.failUnder === undefined ? undefined : new Gate(flags.failUnder, flags.partial);
  for await (const record of scoredRecords(files, flags)) {
    gate?.add(record);
    await writeRecord(record);
  }
  const miss = outputClosed.aborted ? undefined : gate?.judge();
  if (!miss) return;
  notice(miss.message);
  raiseExit(miss.isDecided ? EXIT.failed : EXIT.incomplete);
});

async function* scoredRecords(
  files: string[],
  { strict, overrides }: { strict?: boolean; overrides?: string },
): AsyncGenerator<BenchRecord> {
  if (overrides === undefined) {
    for await (const record of readRecords(files)) yield scored(record, strict);
    return;
  }
  const { scoredWithOverrides } = await import('@benchpipe/scores/overrides/apply');
  yield* scoredWithOverrides(readRecords(files), overrides, { strict, refuse: reportBadInput, signal: outputClosed });
}
