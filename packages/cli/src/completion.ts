import type { Argv } from 'yargs';

const FLAG = '--completion';

type Done = (completions: string[]) => void;
type FromYargs = (done: (error: Error | null, completions?: string[]) => void) => void;

/** Adds `--completion`, and answers the script that it prints. `words` are offered as the first argument. */
export function withCompletion(parser: Argv, words: string[]): Argv {
  const complete = (current: string, { _: args }: { _: unknown[] }, fromYargs: FromYargs, done: Done): void =>
    fromYargs((_error, found = []) => {
      if (current.startsWith('-')) return done(found);
      // With nothing on offer the shell completes file names, which yargs would hide behind a list of flags.
      const first = args.length === 2 && args[1] === current;
      done([...found.filter((word) => !word.startsWith('-')), ...(first ? words : [])]);
    });
  return (
    parser
      // yargs wants a command here. Named like a flag, it can never be a file or a suite.
      .completion(FLAG, false, complete as never)
      .option('completion', { type: 'boolean', describe: 'Print a script that completes this command in your shell' })
      .middleware(({ completion }) => {
        if (!completion) return;
        parser.showCompletionScript();
        process.exit(0);
      }, true)
  );
}
