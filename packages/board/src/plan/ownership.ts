import picomatch from 'picomatch';

/** Whether `path` is one of `files`, lies in one that is a folder, or matches one that is a glob. */
export function owns(files: string[], path: string): boolean {
  return files.some(
    (file) => `${path}/`.startsWith(`${file}/`) || file === '.' || picomatch.isMatch(path, file, { dot: true }),
  );
}

/** Two globs may still meet in a file that neither names. That shows as a conflict when they are merged. */
export function overlap(a: string[], b: string[]): boolean {
  return a.some((file) => owns(b, file)) || b.some((file) => owns(a, file));
}
