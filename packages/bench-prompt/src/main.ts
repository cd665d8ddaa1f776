import {
  commandLine,
  count,
  filled,
  option,
  outputClosed,
  print,
  refuseTerminalInput,
  runTool,
  single,
  temperature,
} from '@benchpipe/cli';
import { readRecords, writeRecord } from '@benchpipe/cli/records';
import { InputError } from '@benchpipe/io';
import { promptRecords, promptText } from '@benchpipe/prompts/prompt';
import { refuseWithRepair, repairTexts } from '@benchpipe/prompts/repair/usage';
import { builtInSuiteNames } from '@benchpipe/suites';

await runTool(async () => {
  const parser = commandLine(
    `$0 SUITE [options]\n$0 --repair [FILE...]\n\nPrints a record for each model, mode, task and trial. SUITE is ${builtInSuiteNames().join(', ')} or the path of a suite file.`,
    builtInSuiteNames(),
  )
    .options({
      model: { type: 'string', array: true, requiresArg: true, describe: 'A model id (repeats)' },
      models: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: 'A file of model ids, one a line; or YAML or JSON that adds endpoints, prices and labels',
      },
      mode: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: "reply, plan, build or orchestrate (repeats); the suite's first by default",
      },
      task: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: "One of the suite's tasks (repeats); all of them by default",
      },
      trials: { type: 'string', defaultDescription: '1', coerce: count('trials'), describe: 'Tries for each model' },
      effort: {
        type: 'string',
        requiresArg: true,
        coerce: filled('effort'),
        describe: "Reasoning effort; the provider's default when absent",
      },
      tag: {
        type: 'string',
        requiresArg: true,
        coerce: filled('tag'),
        describe: "Starts a new round, such as today's date",
      },
      'prompt-file': {
        type: 'string',
        requiresArg: true,
        coerce: single('prompt-file'),
        describe: "Send this text instead of the suite's",
      },
      'system-file': option('system-file', 'Send this text as the system prompt; there is none by default'),
      temperature: option('temperature', "From 0 to 2; the provider's default when absent", temperature),
      repair: {
        type: 'boolean',
        describe: 'Read verified records, and print the next round of each that failed a scored check',
      },
      text: { type: 'boolean', describe: 'Print the prompt only' },
    })
    .example('$0 tea-garden --model a/x --model b/y --trials 3', 'Six records')
    .example('$0 tea-garden --models models.yaml --tag 2026-w02', 'A new round for a list of models')
    .example('$0 flip-match --mode plan --mode build --model a/x', 'Two records for an agent')
    .example('$0 tea-garden --text', 'The prompt, to paste into a chat window')
    .example('$0 --repair results.jsonl | bench-collect', 'Ask each model to mend its game');
  const flags = await parser.parse();
  const args = flags._.map(String);
  if (flags.repair) {
    refuseWithRepair(flags);
    if (args.length === 0) refuseTerminalInput(parser);
    const repairs = await (await import('@benchpipe/prompts/repair/repairs')).repairsFor(readRecords(args));
    if (flags.text) return print(repairTexts(repairs));
    for (const repair of repairs) await writeRecord(repair);
    return;
  }

  const [name, ...more] = args;
  if (name === undefined || more.length > 0)
    throw new InputError(`name ${more.length > 0 ? 'one suite only' : 'a suite'} (see bench-prompt --help)`);
  if (flags.text) return print(await promptText(name, flags));
  for (const record of await promptRecords(name, flags)) {
    if (outputClosed.aborted) return;
    await writeRecord(record);
  }
});
