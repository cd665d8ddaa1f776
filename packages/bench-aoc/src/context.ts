import type { Keyboard } from './console/keyboard.ts';
import type { Rules } from './setup/rules.ts';
import type { Store } from './state/store.ts';
import type { Windows } from './tmux/windows.ts';

/** What every step of a tournament works with. */
export interface Context {
  rules: Rules;
  store: Store;
  keyboard: Keyboard;
  windows?: Windows;
  /** Aborts on Ctrl-C, and when the process is told to end. */
  interrupted: AbortSignal;
}
