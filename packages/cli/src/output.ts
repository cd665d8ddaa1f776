import { notice, reasonOf } from '@benchpipe/io';
import { EXIT, raiseExit } from './exit.ts';

const closed = new AbortController();

/** Aborts when stdout can take no more. Tools then start nothing new, and end once what has begun is safe. */
export const outputClosed: AbortSignal = closed.signal;

export function watchOutput(): void {
  process.stdout.on('error', closeOutput);
  // A closed stderr loses messages, which is no reason to lose the work.
  process.stderr.on('error', () => {});
}

/** Writes to stdout and resolves when the text has left, which gives the pipe its back-pressure. */
export function print(text: string): Promise<void> {
  if (outputClosed.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      if (error) closeOutput(error);
      resolve();
    });
  });
}

/** Reports one piece of bad input. The tool goes on with the rest, and exits 2. */
export function reportBadInput(message: string): void {
  notice(message);
  raiseExit(EXIT.badInput);
}

function closeOutput(error: NodeJS.ErrnoException): void {
  if (outputClosed.aborted) return;
  closed.abort();
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') return;
  notice(`cannot write the output: ${reasonOf(error)}`);
  raiseExit(EXIT.incomplete);
}
