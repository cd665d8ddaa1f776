import {
  AGENT_OPTIONS,
  commandLine,
  count,
  DEFAULT_MAX_COST_USD,
  dollars,
  duration,
  option,
  PRICE_OPTION,
  refuseTerminalInput,
  runTool,
  single,
} from '@benchpipe/cli';
import { DEFAULTS } from '@benchpipe/collectors/options';
import { cleanBaseUrl, cleanVariableName } from '@benchpipe/records/route';

await runTool(async () => {
  const parser = commandLine(
    '$0 [options] < RECORDS\n\nAsks the model or agent of each record, and adds the attempt. Every run is stored before it is printed, so the same command again pays only for what is missing.',
  )
    .options({
      'base-url': option(
        'base-url',
        'An OpenAI-compatible endpoint; OpenRouter by default',
        (flag) => (value) => cleanBaseUrl(single(flag)(value), `--${flag}`),
      ),
      'api-key-env': option(
        'api-key-env',
        'The variable that holds its key; OPENROUTER_API_KEY for OpenRouter, and no key for any other',
        (flag) => (value) => cleanVariableName(single(flag)(value), `--${flag}`),
      ),
      'check-models': {
        type: 'boolean',
        default: true,
        describe: 'Refuse ids that the endpoint does not list (--no-check-models asks anyway)',
      },
      from: option('from', 'Take saved replies or pages from this folder, and ask nobody'),
      dir: { ...option('dir', 'Where runs are stored'), default: DEFAULTS.dir },
      jobs: { ...option('jobs', 'Runs at once', count), default: String(DEFAULTS.jobs) },
      'max-cost': {
        ...option('max-cost', 'US dollars for one run', dollars),
        defaultDescription: String(DEFAULT_MAX_COST_USD),
      },
      budget: option('budget', 'US dollars for the whole call', dollars),
      price: PRICE_OPTION,
      timeout: { ...option('timeout', 'Time for one run, such as 90s or 60m', duration), default: DEFAULTS.timeout },
      retries: {
        ...option('retries', 'Further tries after an error that may pass', (flag) => count(flag, 0)),
        default: String(DEFAULTS.retries),
      },
      'dry-run': { type: 'boolean', default: false, describe: 'Give the worst-case cost, and spend nothing' },
      ...AGENT_OPTIONS,
      plan: option('plan', 'A plan file for orchestrate records to run'),
      'inject-fault': {
        type: 'boolean',
        default: true,
        describe: 'Break one task of a board on purpose, to test recovery (--no-inject-fault turns it off)',
      },
    })
    .conflicts('agent', 'agent-command')
    .demandCommand(0, 0, '', 'records come on stdin, not as arguments')
    .example('bench-prompt tea-garden --model a/x | $0', 'Ask OpenRouter')
    .example('... | $0 --base-url http://localhost:11434/v1', 'Ask a local server')
    .example('... | $0 --budget 5 --dry-run', 'See what it could cost')
    .example('... | $0 --from answers', 'Read a/x from answers/a__x.md')
    .example('bench-prompt flip-match --mode build --model a/x | $0', 'Let pi build it');
  const flags = await parser.parse();
  refuseTerminalInput(parser);

  const { collectAll } = await import('./run.ts');
  await collectAll(flags);
});
