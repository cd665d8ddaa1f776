/** An error in a faked timer reaches no `onerror` by itself, and must not stop the clock. */
export function guarded(action: () => unknown): () => void {
  return () => {
    try {
      action();
    } catch (error) {
      const { url, line } = placeOf(error);
      window.dispatchEvent(new ErrorEvent('error', { error, message: describe(error), filename: url, lineno: line }));
    }
  };
}

export interface Place {
  url?: string;
  line?: number;
}

/** The innermost frame that is the page's own code. */
export function placeOf(thrown: unknown): Place {
  const frame = /((?:https?|file):\/\/[^\s)]+?|about:srcdoc):(\d+):\d+/.exec(
    String((thrown as Error | undefined)?.stack),
  );
  return frame ? { url: frame[1], line: Number(frame[2]) } : {};
}

export function describe(thrown: unknown): string {
  try {
    const { name, message } = Object(thrown);
    if (typeof message === 'string') return name ? `${name}: ${message}` : message;
    return typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown);
  } catch {
    return 'a value that cannot be printed';
  }
}
