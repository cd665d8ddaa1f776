import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Has the agent keep the folder `name` of its config folder in `stateDir`, which outlasts the turn and holds no login.
 * The function returned lists the files of JSON lines there.
 */
export function keepConversation(dir: string, name: string, stateDir: string): () => string[] {
  const kept = join(stateDir, name);
  mkdirSync(kept, { recursive: true });
  symlinkSync(kept, join(dir, name));
  return () => filesIn(kept).sort();
}

/** No link is followed, since the agent can make them. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : entry.isFile() && path.endsWith('.jsonl') ? [path] : [];
    });
  } catch {
    return [];
  }
}
