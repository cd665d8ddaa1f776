import { WriteStream } from 'node:tty';
import { figures, type RunState } from '@benchpipe/collectors/progress/run-state';
import { plain } from '@benchpipe/io';
import { createLogUpdate } from 'log-update';

const FRAME_MS = 200;

/** Keeps a line for each of `running` at the foot of the terminal. Returns the function that takes them away. */
export function showLive(running: Set<RunState>): () => void {
  const screen = new WriteStream(2).on('error', () => {});
  // A hidden cursor would stay hidden after a kill.
  const frame = createLogUpdate(screen, { showCursor: true });

  // Anything written below a frame would be erased in its place.
  for (const stream of [process.stderr, process.stdout].filter(({ isTTY }) => isTTY)) {
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean;
    stream.write = (...args: unknown[]): boolean => {
      frame.clear();
      return write(...args);
    };
  }

  const timer = setInterval(
    () => (running.size > 0 ? frame([...running].map(line).join('\n')) : frame.clear()),
    FRAME_MS,
  );
  timer.unref();
  return () => {
    clearInterval(timer);
    frame.clear();
  };
}

function line({ name, state, tokens, costUsd, startedMs }: RunState): string {
  const seconds = startedMs === undefined ? undefined : Math.floor((Date.now() - startedMs) / 1000);
  return plain(`  ${name}: ${[state, ...figures(tokens, costUsd, seconds)].join(', ')}`);
}
