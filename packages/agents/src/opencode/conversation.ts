// opencode keeps a conversation in a database, from which no key could be removed, and ties it to one folder. So between
// turns it is kept as the JSON that opencode exports.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runErrand } from '../home/errand.ts';
import type { Home } from '../home/home.ts';
import type { Turn } from '../types.ts';

const FILE = 'session.json';

/** Resolves to the id of the earlier turns' conversation, if there is one. */
export async function restoreConversation({ cwd, stateDir }: Turn, home: Home): Promise<string | undefined> {
  const path = join(stateDir, FILE);
  if (!existsSync(path)) return undefined;
  const said = await runErrand(home, { command: ['opencode', 'import', path], cwd, view: { readable: [stateDir] } });
  const id = /\bses_\w+/.exec(said)?.[0];
  if (!id) throw new Error(`opencode could not read its conversation from ${path}`);
  return id;
}

export async function saveConversation({ cwd, stateDir }: Turn, home: Home, id: string): Promise<void> {
  // It may exit before a pipe has taken all of a long output.
  const script = 'opencode export "$1" > "$2.tmp" && mv "$2.tmp" "$2"';
  const command = ['-c', script, 'sh', id, join(stateDir, FILE)];
  await runErrand(home, { command: ['/bin/sh', ...command], cwd, view: { writable: [stateDir] } });
}
