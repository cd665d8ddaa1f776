const REMOVED = '[key removed]';
/** Shorter values are stand-ins such as "x" or "ollama", and removing them would garble ordinary text. */
const SHORTEST_KEY = 8;
/** A number, as in MAX_TOKENS, or a path. A key in base 64 may start with a slash too. */
const SETTING = /^(\d+$|\/(?!(?=.*\d)(?=.*[A-Z])[A-Za-z0-9+/=]{30,}$))/;
/** A model's work may well hold the stand-in key "placeholder", or the "index.html" of some S3_KEY. */
const PLAIN_WORDS = /^[A-Za-z_./-]{1,15}$/;

/** The keys that a run could get hold of. */
export class Keys {
  #longestFirst: string[] = [];

  add(values: string[]): this {
    const keys = values
      // Output is scrubbed a line at a time, and is often JSON.
      .flatMap((key) => key.split('\n').map((line) => line.trim()))
      .filter((key) => key.length >= SHORTEST_KEY && !SETTING.test(key))
      .flatMap((key) => [key, JSON.stringify(key).slice(1, -1)]);
    this.#longestFirst = [...new Set([...this.#longestFirst, ...keys])].sort((a, b) => b.length - a.length);
    return this;
  }

  get isEmpty(): boolean {
    return this.#longestFirst.length === 0;
  }

  readonly scrub = (text: string): string => without(this.#longestFirst, text);

  /** For the model's own files, which are judged afterwards. */
  readonly scrubWork = (text: string): string =>
    without(
      this.#longestFirst.filter((key) => !PLAIN_WORDS.test(key)),
      text,
    );
}

function without(keys: string[], text: string): string {
  return keys.reduce((rest, key) => rest.replaceAll(key, REMOVED), text);
}
