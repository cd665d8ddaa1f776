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
  const flags = await commandLine(
    '$0 YEAR LANGUAGE [THINKING] [options]\n\nRuns an Advent of Code tournament among coding agents in the current folder, and prints a record for each model and part. THINKING is off, minimal, low, medium, high, xhigh or max, where the agent has that level. The same command resumes.',
  )
    .options({
      model: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: "A model (repeats); pi's enabledModels by default",
      },
      inputs: option(
        'inputs',
        'Holds DayNN/input.example and input.real; ~/benchmark/aoc-inputs/YEAR/inputs by default',
      ),
      puzzles: option('puzzles', 'Holds DayNN/PART_1.description, PART_1.answer and so on, so that nothing is pasted'),
      days: option('days', 'A day or a range, such as 3 or 1-5; all by default'),
      eject: { ...option('eject', 'After a wrong answer or none: ask, auto or never'), default: 'ask' },
      correct: option('correct', 'Mend a mistyped right answer and undo its ejections, such as D1P2=42'),
      ...AGENT_OPTIONS,
      timeout: { ...option('timeout', 'Time for one model and part, such as 90s or 10m', duration), default: '15m' },
      'max-cost': {
        ...option('max-cost', 'US dollars for one model and part', dollars),
        defaultDescription: String(DEFAULT_MAX_COST_USD),
      },
      price: PRICE_OPTION,
      stagger: {
        ...option('stagger', 'The pause between two starts', (flag) => duration(flag, { orZero: true })),
        default: '3s',
      },
      headless: { type: 'boolean', default: false, describe: 'Open no tmux windows' },
      json: { type: 'boolean', default: false, describe: 'Print records even on a terminal' },
    })
    .conflicts('agent', 'agent-command')
    .conflicts('correct', 'puzzles')
    .demandCommand(0, 3, '', 'give a year, a language and a thinking level; quote a language with a space in it')
    .example('$0 2025 Haskell high', 'Live: paste each description, type done, give the answer')
    .example('$0 2025 Go low --puzzles ../puzzles --eject auto --timeout 10m', 'Unattended')
    .example('bench-score aoc-ledger.jsonl | bench-table', 'The rankings and grids so far')
    .parse();

  const { runTournament } = await import('./run.ts');
  await runTournament(flags._.map(String), flags);
});
