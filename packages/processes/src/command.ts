/** A program and its arguments. */
export type Command = [string, ...string[]];

/** The words as a shell must be given them. */
export function shellLine(words: string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

/** `command`, after some lines of shell that set its limits. A limit that this shell lacks is passed over. */
export function afterShell(lines: string[], command: Command): Command {
  return ['/bin/sh', '-c', `{ ${lines.join('; ')}; } 2>/dev/null; exec "$@"`, 'sh', ...command];
}
