import { PORT, TRUSTED } from '@benchpipe/page';
import { type FromFrame, HANDED_ON, type Load, NAMES_DATABASES, type OpenedGame, type ToFrame } from '../messages.ts';
import { part } from './dom.ts';
import { withLibraries } from './libraries.ts';

/** A game that hangs never answers, and must still close. */
const LONGEST_LEAVE_MS = 2000;

interface Contents {
  game: OpenedGame;
  /** The game's saves, as its last frame reported them. */
  progress: string;
  /** For a replay. */
  load?: Load;
}

/** A game in a sandboxed frame with no origin, from which it reaches neither the report nor another game. */
export class Frame {
  readonly element: HTMLIFrameElement = document.createElement('iframe');
  readonly #removal = new AbortController();
  #left?: (ms?: number) => void;

  constructor(contents: Contents, hear: (message: FromFrame) => void) {
    const { element } = this;
    element.setAttribute('sandbox', 'allow-scripts allow-modals allow-forms');
    element.title = part('title').textContent ?? '';
    element.name = contents.progress;
    element.srcdoc = framed(contents);
    const listener = ({ source, data }: MessageEvent<FromFrame | undefined>): void => {
      if (source !== element.contentWindow || !data) return;
      if (data.type === 'left' && this.#left) this.#left(data.ms);
      else hear(data);
    };
    addEventListener('message', listener, { signal: this.#removal.signal });
    part('glass').prepend(element);
  }

  send(message: ToFrame): void {
    this.element.contentWindow?.postMessage(message, '*');
  }

  /** Lets the game save first: what a frame posts while it is being removed is lost. Gives a replay's game time. */
  async leave(): Promise<number | undefined> {
    const ms = await new Promise<number | undefined>((resolve) => {
      this.#left = resolve;
      this.send({ benchpipe: 'leave' });
      setTimeout(resolve, LONGEST_LEAVE_MS);
    });
    this.remove();
    return ms;
  }

  remove(): void {
    this.#removal.abort();
    this.element.remove();
  }
}

/**
 * The game after our scripts, which are all on its first line so that its errors name its own lines.
 * Without the base, a link to `#` would lead to the report's own address.
 */
function framed({ game, load }: Contents): string {
  let usesDatabases = false;
  const page = withLibraries(game, (text) => {
    usesDatabases ||= NAMES_DATABASES.test(text);
    return disarmed(load ? asServedInPlay(text) : text);
  });
  const names = [...(usesDatabases ? ['databases'] : []), load ? 'replay' : 'frame'];
  const scripts = names.map(
    (name) => `(0, eval)(${part(`${name}-script`).textContent} + '\\n//# sourceURL=benchpipe');`,
  );
  const code = `${load ? `${HANDED_ON.load} = ${JSON.stringify(load)};` : ''}${scripts.join('')}document.currentScript.remove();`;
  return `<!doctype html><base href="about:srcdoc"><script>${code}</script>${page}`;
}

/** As when it was judged, the hand's events count as trusted, and game time waits for a module that is named. */
function asServedInPlay(text: string): string {
  return text
    .replace(/\bisTrusted\b/g, TRUSTED)
    .replace(/(?<![.\w$])import(?=\(\s*["'`])/g, `${PORT}.waitFor((name, options) => import(name, options))`);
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
