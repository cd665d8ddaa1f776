import {
  AGENT_OPTIONS,
  commandLine,
  DEFAULT_MAX_COST_USD,
  dollars,
  duration,
  option,
  PRICE_OPTION,
  runTool,
} from '@benchpipe/cli';

await runTool(async () => {
  await commandLine(
    '$0 run PLAN [options]\n$0 check LOG [options]\n\nRuns a plan across coding agents, or checks the log of such a run.',
  )
    .option('json', { type: 'boolean', describe: 'Print the record even on a terminal' })
    .command(
      'run <plan>',
      'Run a plan unattended. The same command again picks up where it stopped',
      (parser) =>
        parser
          .positional('plan', {
            type: 'string',
            demandOption: true,
            describe: 'A markdown plan, a JSON graph, a suite for its reference plan, or the preset quick or smoke',
          })
          .options({
            model: option('model', "The builders' model"),
            effort: option('effort', "Reasoning effort; the agent's default when absent"),
            ...AGENT_OPTIONS,
            suite: option('suite', 'The suite whose checks test the tasks; by default the one that the plan is about'),
            dir: { ...option('dir', 'Where runs are stored'), default: 'runs' },
            tag: option('tag', 'Starts a new run of the same plan'),
            timeout: {
              type: 'string',
              default: '60m',
              coerce: duration('timeout'),
              describe: 'Time for the whole board',
            },
            'max-cost': {
              type: 'string',
              requiresArg: true,
              defaultDescription: String(DEFAULT_MAX_COST_USD),
              coerce: dollars('max-cost'),
              describe: 'US dollars for the whole board',
            },
            price: PRICE_OPTION,
            fail: {
              type: 'boolean',
              default: true,
              describe: 'Exit 1 when the work is not completed (--no-fail turns it off)',
            },
            'inject-fault': {
              type: 'boolean',
              default: true,
              describe: 'Break one finished task on purpose, to test recovery (--no-inject-fault turns it off)',
            },
          })
          .conflicts('agent', 'agent-command')
          .demandCommand(0, 0, '', 'name one plan only')
          .example('$0 run quick --model a/x', 'Try a model on three small tasks')
          .example('$0 run plan.md --model a/x | bench-verify-files', 'Run a plan, and check what was built'),
      async (flags) => (await import('./run.ts')).run(flags),
    )
    .command(
      'check <log>',
      'Check a log against the eight invariants. Exits 1 on a violation',
      (parser) =>
        parser
          .positional('log', { type: 'string', demandOption: true, describe: "A board's log, or - for stdin" })
          .nargs('log', 1)
          .options({
            plan: option('plan', 'The graph or plan that was run; by default the graph beside the log'),
            fail: {
              type: 'boolean',
              default: true,
              describe: 'Exit 1 on a violation, and 3 on an unknown (--no-fail turns it off)',
            },
          })
          .demandCommand(0, 0, '', 'name one log only')
          .example('$0 check board.jsonl --plan graph.json', 'Check all eight'),
      async (flags) => (await import('./check.ts')).check(flags),
    )
    .demandCommand(1, 'say run or check')
    .strictCommands()
    .example('$0 run flip-match --model a/x', "Run the suite's reference plan")
    .example('$0 check board.jsonl --plan graph.json', 'Check a log')
    .example('$0 run --help', 'The options of run')
    .parseAsync();
});
