import { constants } from 'node:os';
import { notice } from '@benchpipe/io';
import { Keyboard } from './console/keyboard.ts';
import { type Flags, settleRules } from './setup/rules.ts';
import { Store } from './state/store.ts';
import { openWindows } from './tmux/windows.ts';
import { holdTournament } from './tournament.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Sets a tournament up, holds it, and leaves it ready to resume when a signal comes. */
export async function runTournament(args: string[], flags: Flags): Promise<void> {
  const interrupt = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      const code = 128 + constants.signals[signal];
      if (interrupt.signal.aborted) process.exit(code);
      interrupt.abort(code);
    });
  }
  const keyboard = new Keyboard(interrupt.signal);
  try {
    const rules = await settleRules(args, flags, keyboard);
    interrupt.signal.throwIfAborted();
    const store = await Store.open(rules, interrupt.signal);
    const windows = rules.windows ? await openWindows(rules.dir) : undefined;
    await holdTournament({ rules, store, keyboard, windows, interrupted: interrupt.signal });
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    notice('interrupted; the same command resumes at the same part');
    process.exitCode = interrupt.signal.reason;
  } finally {
    keyboard.close();
  }
}
