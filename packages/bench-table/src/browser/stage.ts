import { type FromFrame, LEAVE } from './messages.ts';
import { progressOf, saveProgress } from './progress.ts';

/** A game that hangs never answers, and must still close. */
const LONGEST_LEAVE_MS = 2000;

interface Game {
  key: string;
  frame: HTMLIFrameElement;
  button: HTMLElement;
  left?: () => void;
}

/** Play it: each game runs in a sandboxed frame with no origin, so it reaches neither the report nor another game. */
export function setUpStage(dialog: HTMLDialogElement): void {
  const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  let game: Game | undefined;
  let leaving = Promise.resolve();

  const start = (button: HTMLElement): void => {
    game?.frame.remove();
    const { game: key = '', caption = '' } = button.dataset;
    const frame = document.createElement('iframe');
    frame.setAttribute('sandbox', 'allow-scripts allow-modals allow-forms');
    frame.title = caption;
    frame.name = progressOf(key);
    frame.srcdoc = framed(dataIn(button.nextElementSibling), dataIn(part('frame-script')));
    frame.addEventListener('load', () => frame.focus());
    part('stage-title').textContent = caption;
    game = { key, frame, button };
    if (!dialog.open) dialog.showModal();
    dialog.append(frame);
  };

  document.addEventListener('click', ({ target }) => {
    // A task later, since the dialog's close event may still be on its way.
    if (target instanceof HTMLElement && target.matches('.play'))
      requestAnimationFrame(() => leaving.then(() => start(target)));
  });
  addEventListener('message', ({ source, data }: MessageEvent<FromFrame | undefined>) => {
    if (!game || source !== game.frame.contentWindow) return;
    if (data?.type === 'progress') saveProgress(game.key, String(data.progress));
    else if (data?.type === 'escape') dialog.close();
    else if (data?.type === 'left') game.left?.();
  });
  dialog.addEventListener('close', () => {
    if (game) leaving = leave(game);
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === part('stage-close')) dialog.close();
    if (target !== part('stage-reset') || !game) return;
    saveProgress(game.key, '');
    start(game.button);
  });
}

/** Many games save only as the page goes, and what a frame posts while it is being removed is lost. */
async function leave(game: Game): Promise<void> {
  await new Promise<void>((resolve) => {
    game.left = resolve;
    game.frame.contentWindow?.postMessage(LEAVE, '*');
    setTimeout(resolve, LONGEST_LEAVE_MS);
  });
  game.frame.remove();
}

function dataIn(element: Element | null): string {
  return JSON.parse(element?.textContent ?? '""');
}

/** The game after our script. Without the base, a link to `#` would lead to the report's own address. */
function framed(page: string, script: string): string {
  return `<!doctype html><base href="about:srcdoc"><script>${script}</script>${disarmed(page.replace(/^\ufeff/, ''))}`;
}

/**
 * Chromium opens a socket ahead of need for a connection hint, a pressed link or a navigation, even one that the
 * content security policy then refuses. So addresses and hints are misspelt. XML namespaces only look like addresses.
 */
function disarmed(page: string): string {
  return page
    .replace(/\bhttps?:\/\/(?!www\.w3\.org\/(19|20)\d\d\/)/gi, 'offline-$&')
    .replace(/\b(preconnect|dns-prefetch)\b/gi, '$&_off');
}
