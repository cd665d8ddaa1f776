// The game's own window, shrunk where need be to fit the reader's.
import { VIEWPORT } from '@benchpipe/page';
import { part } from './dom.ts';

let size: { width: number; height?: number } = { width: 0 };
/** The last widening, so that it can be undone if it did not help. */
let widened: { from: number; overflowPx: number } | 'in vain' | undefined;

export function setUpScreen(): void {
  new ResizeObserver(fit).observe(part('screen'));
}

/** A replay needs the window in which the play was recorded. A game that is played gets all the room there is. */
export function sizeScreen(isReplay: boolean): void {
  size = isReplay ? VIEWPORT : { width: 0 };
  widened = undefined;
  fit();
}

/** A game that is centred overflows on both sides and reports only one, so this may take several rounds. */
export function widenScreen(overflowPx: number): void {
  if (widened === 'in vain' || size.height || !(overflowPx > 1)) return;
  // What hangs out by the same amount in any window is a drawer, and belongs there.
  if (widened && widened.overflowPx <= overflowPx && size.width < VIEWPORT.width) {
    size = { width: widened.from };
    widened = 'in vain';
  } else {
    widened = { from: size.width, overflowPx };
    size = { width: Math.min(VIEWPORT.width, Math.max(size.width, part('screen').clientWidth) + overflowPx) };
  }
  fit();
}

function fit(): void {
  const { clientWidth, clientHeight } = part('screen');
  const width = size.height ? size.width : Math.max(size.width, clientWidth);
  const scale = Math.min(clientWidth / width, size.height ? clientHeight / size.height : 1) || 1;
  const height = size.height ?? clientHeight / scale;
  const [left, top] = [(clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2];
  part('glass').style.cssText =
    `width: ${width}px; height: ${height}px; --scale: ${scale}; translate: ${left}px ${top}px`;
}
