/** Holds what sessionStorage cannot, when it is full or forbidden. */
const inMemory = new Map<string, string>();

export function progressOf(key: string): string {
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(`benchpipe:${key}`) ?? '';
  } catch {
    return '';
  }
}

/** sessionStorage outlives a reload of the report, and goes with the tab. */
export function saveProgress(key: string, progress: string): void {
  inMemory.set(key, progress);
  try {
    sessionStorage.setItem(`benchpipe:${key}`, progress);
  } catch {
    // The copy in memory serves until the report is reloaded.
  }
}
