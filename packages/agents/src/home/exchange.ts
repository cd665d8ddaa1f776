// JSON files in an agent's throwaway folder, which both sides read and write while the agent runs.
import { closeSync, constants, fstatSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const LARGEST_BYTES = 2 ** 20;

/** Empty unless it is a small file of JSON. The agent may have put anything in its place, such as a link or a pipe. */
export function readExchanged<T>(path: string): Partial<T> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    return (stats.isFile() && stats.size < LARGEST_BYTES && JSON.parse(readFileSync(file, 'utf8'))) || {};
  } catch {
    return {};
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A reader sees the old file or the new one, whole. No link is followed. */
export function replaceJson<T>(path: string, content: T): void {
  const draft = `${path}.${process.pid}.tmp`;
  rmSync(draft, { force: true });
  writeFileSync(draft, JSON.stringify(content, null, 2), { mode: 0o600, flag: 'wx' });
  renameSync(draft, path);
}
