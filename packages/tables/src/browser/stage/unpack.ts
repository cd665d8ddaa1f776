// A game and its libraries lie in the report as packed text.
import type { Game, OpenedGame } from '../messages.ts';
import { part } from './dom.ts';

export async function unpackGame(base64: string): Promise<OpenedGame> {
  const game: Game = await unpacked(base64).json();
  const files: OpenedGame['files'] = new Map();
  for (const { sha256 } of game.libraries) {
    const packed = sha256 && part(`library-${sha256}`)?.textContent;
    if (packed) files.set(sha256, new Uint8Array(await unpacked(packed).arrayBuffer()));
  }
  return { ...game, files };
}

/** A sentence for each library that the game will have to do without. */
export function absentLibraries({ libraries, files }: OpenedGame): string[] {
  return libraries
    .filter(({ sha256 = '', redirect }) => !redirect && !files.has(sha256))
    .map(({ url, missing }) => (missing ? `The CDN has no ${url}` : `This report does not hold ${url}`));
}

function unpacked(base64: string): Response {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')));
}
