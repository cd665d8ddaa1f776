import { readFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { becomeTool, InputError, notice, rootPath, toolName } from '@benchpipe/io';
import yargs, { type Argv } from 'yargs';
import { withCompletion } from './completion.ts';
import { EXIT, raiseExit } from './exit.ts';
import { reportBadInput, watchOutput } from './output.ts';

/** Runs a tool's main function. The process is left to end by itself, so no output is cut. */
export async function runTool(main: () => Promise<void>): Promise<void> {
  becomeTool((message, isIncomplete) => {
    process.stderr.write(`${toolName}: ${message}\n`);
    if (isIncomplete) raiseExit(EXIT.incomplete);
  });
  watchOutput();
  try {
    await main();
  } catch (error) {
    if (error instanceof InputError) return reportBadInput(error.message);
    notice(`stopped: ${error instanceof Error ? error.message : String(error)}`);
    if (process.env.BENCH_DEBUG) console.error(error);
    raiseExit(EXIT.incomplete);
  }
}

/** The parser that every tool starts from. Arguments that are no flags arrive as strings in `_`. */
export function commandLine(usage: string, firstWords: string[] = []): Argv {
  const parser = yargs(process.argv.slice(2))
    .scriptName(toolName)
    .usage(usage)
    .locale('en')
    .parserConfiguration({ 'parse-positional-numbers': false, 'greedy-arrays': false, 'dot-notation': false })
    .strictOptions()
    .version(JSON.parse(readFileSync(rootPath('package.json'), 'utf8')).version)
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110))
    .fail((message, error) => {
      throw message ? new InputError(`${message.replace(/\s+/g, ' ')} (see ${toolName} --help)`) : error;
    });
  return withCompletion(parser, firstWords);
}

/** Prints the usage rather than wait for a person to type records. */
export function refuseTerminalInput(parser: Pick<Argv, 'showHelp'>): void {
  if (!isatty(0)) return;
  parser.showHelp((help) => process.stderr.write(`${help}\n\n`));
  throw new InputError('nothing to read: stdin is a terminal');
}
