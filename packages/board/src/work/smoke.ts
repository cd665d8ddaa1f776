import type { Player } from '@benchpipe/games';
import { InputError, reasonOf } from '@benchpipe/io';
import type { Check } from '@benchpipe/records';

/** Loads a page and presses its controls. The browser starts when it is first needed, which on most boards is never. */
export class BrowserSmoke {
  #player?: Promise<Player>;

  async check(folder: string, entry = 'index.html'): Promise<Check[]> {
    this.#player ??= import('@benchpipe/games').then(({ openPlayer }) => openPlayer({}));
    const player = await this.#player;
    try {
      return (await player.verify({ folder, entry }, { player: 'smoke', advisory: false })).checks.filter(
        ({ advisory }) => !advisory,
      );
    } catch (error) {
      // A page that is missing or is no text is the builder's doing. Anything else is ours, and stops the board.
      if (!(error instanceof InputError)) throw error;
      return [{ id: 'loads', status: 'fail', evidence: reasonOf(error).replace(`${folder}/`, '') }];
    }
  }

  async close(): Promise<void> {
    await (await this.#player?.catch(() => undefined))?.close();
  }
}
