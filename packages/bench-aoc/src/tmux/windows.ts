import { appendFile, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Terminal } from '@benchpipe/agents';
import { notice, noticeOnce, reasonOf } from '@benchpipe/io';
import { sha256 } from '@benchpipe/records';
import which from 'which';
import type { Seat } from '../setup/names.ts';
import { PRIVATE } from '../state/store.ts';
import { paneTerminal } from './terminal.ts';
import { literal, tmux } from './tmux.ts';

/** Our panes carry this option. Nothing is ever found by its name, which the user's own windows may share. */
const TAG = '@bench-aoc';

/** The windows of the tournament in `dir`, or nothing where there is no tmux. */
export async function openWindows(dir: string): Promise<Windows | undefined> {
  if (!which.sync('tmux', { nothrow: true }))
    return void notice('tmux is not on PATH, so the agents run without windows');
  const { TMUX, TMUX_PANE } = process.env;
  const here =
    TMUX &&
    (await tmux('display-message', '-p', ...(TMUX_PANE ? ['-t', TMUX_PANE] : []), '#{session_id}').catch(() => ''));
  if (here) return new Windows(dir, here);
  const session = `bench-aoc-${sha256(dir).slice(0, 6)}`;
  notice(`to watch the agents, run in another terminal: tmux attach -t ${session}`);
  return new Windows(dir, `=${session}`);
}

export class Windows {
  /** The server's socket, once a window has been shown. */
  socket?: string;
  readonly #dir: string;
  readonly #session: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(dir: string, session: string) {
    this.#dir = dir;
    this.#session = session;
  }

  /** A model's window as a terminal; with `transcript`, it follows that file instead. Nothing, where tmux fails. */
  show(seat: Seat, transcript?: string): Promise<Terminal | undefined> {
    // One at a time, or two would both make the session.
    const shown = this.#queue.then(async () => {
      const pane = (await this.#find(seat)) ?? (await this.#create(seat));
      this.socket ??= await tmux('display-message', '-p', '-t', pane, '#{socket_path}');
      if (!transcript) return paneTerminal(pane, join(this.#dir, PRIVATE, `start-${this.#tag(seat)}.sh`));
      await mkdir(dirname(transcript), { recursive: true });
      await appendFile(transcript, '');
      await tmux('respawn-pane', '-k', '-t', pane, 'tail', '-n', '+1', '-f', transcript);
      return undefined;
    });
    const settled = shown.catch((error: unknown) => void noticeOnce(`${reasonOf(error)}; going on without a window`));
    this.#queue = settled;
    return settled;
  }

  async close(seat: Seat): Promise<void> {
    const pane = await this.#find(seat);
    if (!pane) return;
    notice(`closing the window ${seat.window}`);
    await tmux('kill-pane', '-t', pane).catch(() => {});
  }

  async #find(seat: Seat): Promise<string | undefined> {
    const panes = await tmux('list-panes', '-s', '-t', `${this.#session}:`, '-F', `#{${TAG}} #{pane_id}`).catch(
      () => '',
    );
    return new RegExp(`^${this.#tag(seat)} (%\\d+)$`, 'm').exec(panes)?.[1];
  }

  async #create(seat: Seat): Promise<string> {
    const exists = await tmux('has-session', '-t', this.#session).then(
      () => true,
      () => false,
    );
    const where = exists ? ['new-window', '-t', `${this.#session}:`] : ['new-session', '-s', this.#session.slice(1)];
    const pane = await tmux(...where, '-d', '-n', literal(seat.window), '-P', '-F', '#{pane_id}', 'cat', '-');
    await tmux('set-option', '-p', '-t', pane, TAG, this.#tag(seat));
    // What the agent showed stays there to be read after it has ended.
    await tmux('set-option', '-p', '-t', pane, 'remain-on-exit', 'on');
    await tmux('set-option', '-q', '-p', '-t', pane, 'remain-on-exit-format', 'This turn is over.');
    await tmux('set-option', '-p', '-t', pane, 'allow-rename', 'off');
    return pane;
  }

  #tag({ folder }: Seat): string {
    return sha256(join(this.#dir, folder)).slice(0, 16);
  }
}
