// The one dialog in which every game is played or watched.
import type { FromFrame } from '../messages.ts';
import { part } from './dom.ts';
import { clearErrors, showError } from './errors.ts';
import { play } from './playing.ts';
import { setUpScreen, widenScreen } from './screen.ts';
import type { Session } from './session.ts';
import { absentLibraries, unpackGame } from './unpack.ts';
import { watch } from './watching.ts';

const HISTORY_MARK = 'benchpipe:game';
const LONGEST_BACK_MS = 500;

export function setUpStage(dialog: HTMLDialogElement): void {
  let session: Session | undefined;
  /** Opening, reloading and closing each wait for a game to save, so they take turns. */
  let turns = Promise.resolve();
  const inTurn = (work: () => unknown): void => {
    turns = turns.then(work).then(() => {}, reportError);
  };

  const open = async (button: HTMLElement): Promise<void> => {
    const data = button.closest('.card')?.querySelector<HTMLElement>('.game');
    if (!data || dialog.open) return;
    const game = await unpackGame(data.textContent ?? '');
    const { key = '', caption = '' } = data.dataset;
    const { play: which, step } = button.dataset;
    const hear = (message: FromFrame): void => {
      if (message.type === 'escape') dialog.close();
      else if (message.type === 'overflow') widenScreen(Number(message.px));
      else if (message.type === 'error') showError(message, game.page);
    };
    part('title').textContent = caption;
    part('watch').hidden = which === undefined;
    dialog.showModal();
    history.pushState(HISTORY_MARK, '');
    clearErrors();
    for (const message of absentLibraries(game)) showError({ message }, game.page);
    session =
      which === undefined
        ? play({ game, hear }, key)
        : watch({ game, hear }, Number(which), step === undefined ? undefined : Number(step));
  };

  const actions: Record<string, () => unknown> = {
    close: () => dialog.close(),
    reload: () => inTurn(() => session?.reload()),
    reset: () => confirm('Start over? All progress in this game is wiped.') && inTurn(() => session?.startOver?.()),
  };
  // The second tap of a double one on Play it would land on whatever has opened under it.
  for (const [name, action] of Object.entries(actions))
    part(name).addEventListener('click', ({ detail }) => detail < 2 && action());
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('.play, .watch');
    // A task later, since the dialog's close event may still be on its way.
    if (button) requestAnimationFrame(() => inTurn(() => open(button)));
  });
  dialog.addEventListener('close', () => {
    inTurn(() => session?.close());
    inTurn(leaveHistory);
  });
  addEventListener('popstate', () => history.state !== HISTORY_MARK && dialog.close());
  setUpScreen();
}

/** Takes back the entry by which Back closes the game. */
async function leaveHistory(): Promise<void> {
  if (history.state !== HISTORY_MARK) return;
  await new Promise((resolve) => {
    addEventListener('popstate', resolve, { once: true });
    // An entry that the game has added may be in the way.
    setTimeout(resolve, LONGEST_BACK_MS);
    history.back();
  });
}
