import { Frame } from './frame.ts';
import { progressOf, saveProgress } from './progress.ts';
import { sizeScreen } from './screen.ts';
import type { Session, Setting } from './session.ts';

/** Play it. `key` names the game's saved progress. */
export function play({ game, hear }: Setting, key: string): Session {
  const open = (): Frame => {
    const opened = new Frame({ game, progress: progressOf(key) }, (message) => {
      if (message.type === 'progress') saveProgress(key, String(message.progress));
      else hear(message);
    });
    opened.element.addEventListener('load', () => opened.element.focus());
    return opened;
  };
  sizeScreen(false);
  let frame = open();
  return {
    async reload() {
      await frame.leave();
      frame = open();
    },
    startOver() {
      frame.remove();
      saveProgress(key, '');
      frame = open();
    },
    close: async () => void (await frame.leave()),
  };
}
