import { commandLine, PARTIAL_OPTION, refuseTerminalInput, runTool, single } from '@benchpipe/cli';
import { InputError } from '@benchpipe/io';
import { FORMATS, type FormatName } from '@benchpipe/tables/formats/index';
import type { CostBasis } from '@benchpipe/tables/model/run';

await runTool(async () => {
  const parser = commandLine(
    '$0 [FILE...] [options]\n\nRanks the models in the records. Trials are pooled; runs with different prompts, efforts, engines or verifier versions never are.',
  )
    .options({
      format: {
        type: 'string',
        requiresArg: true,
        choices: Object.keys(FORMATS),
        default: 'text',
        coerce: (value) => single('format')(value).toLowerCase() as FormatName,
        describe: 'html is one self-contained page with the games to play',
      },
      baseline: {
        type: 'string',
        requiresArg: true,
        coerce: single('baseline'),
        describe:
          'Earlier records: show what changed, and exit 1 on a drop, or 3 with nothing to compare or runs missing',
      },
      partial: PARTIAL_OPTION,
      notes: {
        type: 'string',
        requiresArg: true,
        coerce: single('notes'),
        describe: 'Your title, commentary and remarks on models, as markdown, YAML or JSON',
      },
      libraries: {
        type: 'string',
        requiresArg: true,
        coerce: single('libraries'),
        describe: "For html: the folder with the games' libraries, if it has moved since they were verified",
      },
      cost: {
        type: 'string',
        requiresArg: true,
        choices: ['billed', 'list'],
        default: 'billed',
        coerce: (value) => single('cost')(value).toLowerCase() as CostBasis,
        describe: 'What was paid, or tokens times the listed price',
      },
    })
    .example('$0 results.jsonl', 'The leaderboard')
    .example('$0 results.jsonl --format html > report.html', 'A page to publish')
    .example('$0 today.jsonl --baseline yesterday.jsonl', 'What changed; exit 1 on a drop');
  const flags = await parser.parse();
  const files = flags._.map(String);
  if (files.length === 0) refuseTerminalInput(parser);
  if (flags.baseline === '-' && (files.length === 0 || files.includes('-'))) {
    throw new InputError('--baseline and the records cannot both come from stdin');
  }

  const { printTable } = await import('./run.ts');
  await printTable(files, FORMATS[flags.format], flags);
});
