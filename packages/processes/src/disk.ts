import { lstatSync, readdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

const MEGABYTE = 2 ** 20;
/** Even an empty file takes an entry, of which a disk has only so many. */
const LEAST_FILE_BYTES = 4096;

/**
 * A function that says whether `folders` have grown by more than the limit since now. It asks the disk how much room it
 * has, which is cheap, and adds up the files only when enough of that has gone.
 */
export function watchGrowth(folders: string[], limitMb: number): () => boolean {
  const sizeNow = (): number => folders.reduce((sum, folder) => sum + sizeOf(folder), 0);
  const ceiling = sizeNow() + limitMb * MEGABYTE;
  let room = limitMb * MEGABYTE;
  let free = folders.map(freeBytes);
  return () => {
    const now = folders.map(freeBytes);
    room -= now.reduce((sum, bytes, at) => sum + Math.max(0, (free[at] ?? 0) - bytes), 0);
    free = now;
    if (room < 0) room = ceiling - sizeNow();
    return room < 0;
  };
}

function freeBytes(folder: string): number {
  const { bavail, bsize, ffree } = statfsSync(folder);
  return bavail * bsize + Math.min(ffree, 2 ** 40) * LEAST_FILE_BYTES;
}

function sizeOf(path: string): number {
  try {
    const stats = lstatSync(path);
    const inside = stats.isDirectory() ? readdirSync(path) : [];
    return inside.reduce((sum, name) => sum + sizeOf(join(path, name)), Math.max(LEAST_FILE_BYTES, stats.blocks * 512));
  } catch {
    return 0;
  }
}
