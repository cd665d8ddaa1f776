import { commandLine, count, InputError, outputClosed, print, readTextFile, runTool, single } from '@benchpipe/cli';
import { writeRecord } from '@benchpipe/records';
import { builtInSuiteNames, loadSuite, promptFor } from '@benchpipe/suites';
import { chooseModes, recordsFor } from './requests.ts';

await runTool(async () => {
  const flags = await commandLine(
    `$0 SUITE [options]\n\nPrints a record for each model, mode and trial. SUITE is ${builtInSuiteNames().join(', ')} or the path of a suite file.`,
  )
    .options({
      model: { type: 'string', array: true, requiresArg: true, describe: 'A model id (repeats)' },
      mode: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: "reply, plan, build or orchestrate (repeats); the suite's first by default",
      },
      trials: { type: 'string', default: '1', coerce: count('trials'), describe: 'Tries for each model' },
      effort: {
        type: 'string',
        requiresArg: true,
        coerce: single('effort'),
        describe: "Reasoning effort; the provider's default when absent",
      },
      tag: {
        type: 'string',
        requiresArg: true,
        coerce: single('tag'),
        describe: "Starts a new round, such as today's date",
      },
      'prompt-file': {
        type: 'string',
        requiresArg: true,
        coerce: single('prompt-file'),
        describe: "Send this text instead of the suite's",
      },
      text: { type: 'boolean', describe: 'Print the prompt only' },
    })
    .demandCommand(1, 1, 'name a suite', 'name one suite only')
    .example('$0 tea-garden --model a/x --model b/y --trials 3', 'Six records')
    .example('$0 tea-garden --text', 'The prompt, to paste into a chat window')
    .parse();

  const name = String(flags._[0]);
  const suite = await loadSuite(name);
  const own = flags.promptFile === undefined ? undefined : await readTextFile(flags.promptFile);
  if (own?.trim() === '') throw new InputError(`${flags.promptFile}: the file is empty`);
  const prompts = chooseModes(suite, flags.mode).map((mode) => ({ mode, text: own?.trim() ?? promptFor(suite, mode) }));
  if (flags.text) return print(`${prompts.map(({ text }) => text).join('\n\n')}\n`);

  const models = [...new Set(flags.model)].map((model) => ({ model }));
  if (models.length === 0) throw new InputError('name at least one model with --model or --models');
  for (const record of recordsFor(suite, {
    models,
    prompts,
    trials: flags.trials,
    effort: flags.effort,
    tag: flags.tag,
  })) {
    if (outputClosed.aborted) return;
    await writeRecord(record);
  }
});
