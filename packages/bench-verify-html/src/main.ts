import { availableParallelism } from 'node:os';
import { commandLine, count, duration, refuseTerminalInput, runTool, STORE_OPTION, single } from '@benchpipe/cli';
import { ENGINE_NAMES, type EngineName } from '@benchpipe/engines/engine';
import { PLAYER_NAMES } from '@benchpipe/games/core/kind';
import { InputError } from '@benchpipe/io';

await runTool(async () => {
  const parser = commandLine(
    '$0 [FILE...] [options]\n\nPlays each page and adds checks and metrics. Reads records from stdin when no file is named.',
  )
    .options({
      suite: {
        type: 'string',
        requiresArg: true,
        coerce: single('suite'),
        describe: 'Judge files by this suite (a name or a file)',
      },
      player: {
        choices: PLAYER_NAMES,
        coerce: single<(typeof PLAYER_NAMES)[number]>('player'),
        describe: "The kind of page; the suite's, or auto for a bare file",
      },
      engine: {
        choices: ['auto', ...ENGINE_NAMES],
        default: 'auto',
        coerce: single<EngineName | 'auto'>('engine'),
        describe: 'auto is Chromium where one is found, else jsdom',
      },
      seed: {
        type: 'string',
        default: '1',
        coerce: count('seed', 0),
        describe: "Fixes the page's randomness and start date",
      },
      jobs: { type: 'string', coerce: count('jobs'), defaultDescription: 'one a core', describe: 'Pages at once' },
      timeout: {
        type: 'string',
        coerce: duration('timeout'),
        defaultDescription: '2m, or 15m with --real-time',
        describe: 'Real time for one page',
      },
      coins: {
        type: 'string',
        requiresArg: true,
        coerce: single('coins'),
        describe: "A CSS selector for an idle game's balance",
      },
      libraries: {
        type: 'string',
        requiresArg: true,
        coerce: single('libraries'),
        describe: "Fetch pages' scripts, styles and fonts from public CDNs into this folder, and serve them from it",
      },
      dir: STORE_OPTION,
      'real-time': { type: 'boolean', describe: 'Play on the wall clock, as a cross-check' },
      screenshot: {
        type: 'boolean',
        default: true,
        describe: 'Keep a picture from Chromium; --no-screenshot for smaller records',
      },
      fail: {
        type: 'boolean',
        default: true,
        describe: 'Exit 1 or 3 by the checks of a named file; --no-fail turns it off',
      },
      advisory: {
        type: 'boolean',
        default: true,
        describe: 'Make the advisory checks too; --no-advisory is faster',
      },
      reuse: {
        type: 'boolean',
        describe:
          'Keep the checks of records that this version has already judged in the same way, and play only the rest',
      },
      steps: {
        type: 'boolean',
        describe: 'Print each step of the play for a person, with the checks where they were decided',
      },
      json: { type: 'boolean', describe: 'Print records even on a terminal' },
    })
    .example('$0 game.html', 'Find out whether a game works')
    .example('$0 --steps game.html', 'See what the script did')
    .example('$0 --libraries libs scene.html', 'Play a page that loads three.js, React or Tailwind')
    .example('$0 --engine jsdom < answers.jsonl', 'Verify stored answers without a browser')
    .example('cat results.jsonl new.jsonl | $0 --reuse', 'Play only what is new')
    .example('$0 --suite flip-match my-workspace', "Play an agent's work");
  const flags = await parser.parse();
  const files = flags._.map(String);
  if (files.length === 0) refuseTerminalInput(parser);
  if (flags.reuse && files.length > 0)
    throw new InputError('--reuse is for records, which come on stdin; a file that is named is always played');

  const { verifyAll } = await import('./run.ts');
  await verifyAll(files, {
    ...flags,
    jobs: flags.jobs ?? availableParallelism(),
    forPeople: (flags.steps || process.stdout.isTTY) && !flags.json,
  });
});
