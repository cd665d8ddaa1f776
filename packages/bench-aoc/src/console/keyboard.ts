import { EventEmitter, once } from 'node:events';
import { createInterface, type Interface, type Key } from 'node:readline';
import { isatty } from 'node:tty';
import { InputError } from '@benchpipe/io';

export const CTRL_D = '\x04';

/**
 * Lines from stdin, which is left alone until one is wanted. A terminal is read in raw mode: otherwise it would cut
 * long pasted lines, and Ctrl-D would end all input rather than one description.
 */
export class Keyboard {
  readonly isTerminal = isatty(0);
  readonly #interrupted: AbortSignal;
  readonly #lines: string[] = [];
  readonly #events = new EventEmitter();
  #reader?: Interface;
  #ended = false;

  constructor(interrupted: AbortSignal) {
    this.#interrupted = interrupted;
  }

  /** The next line, CTRL_D for that key, or nothing once the input has ended. */
  async next(signal: AbortSignal = this.#interrupted): Promise<string | undefined> {
    this.#open();
    while (this.#lines.length === 0 && !this.#ended) await once(this.#events, 'change', { signal });
    return this.#lines.shift();
  }

  /** Asks until something is typed. `unanswered` is the error for when the input has ended. */
  async ask(question: string, unanswered: string): Promise<string> {
    for (;;) {
      this.prompt(this.isTerminal ? question : `${question}\n`);
      const line = await this.next().finally(() => this.endPrompt());
      if (line === undefined) throw new InputError(unanswered);
      if (line !== CTRL_D && line.trim()) return line.trim();
    }
  }

  /** Passes over lines until one is `word`. False when the input ends or the wait is called off. */
  async awaitWord(word: string, calledOff: AbortSignal): Promise<boolean> {
    const signal = AbortSignal.any([calledOff, this.#interrupted]);
    for (;;) {
      const line = await this.next(signal).catch(() => undefined);
      if (line === undefined) return false;
      if (line.trim().toLowerCase() === word) return true;
    }
  }

  /** Shows `text` before what is being typed, in place of the last prompt. It may have several lines. */
  prompt(text: string): void {
    const reader = this.#open();
    if (this.#ended || !this.isTerminal) return void process.stderr.write(text);
    reader.setPrompt(text);
    reader.prompt(true);
  }

  /** Leaves a prompt that Enter has not ended on the screen, and drops what was typed at it. */
  endPrompt(): void {
    if (this.#ended || !this.#reader?.getPrompt()) return;
    this.#reader.write('\n');
    this.#lines.pop();
  }

  /** Whether a line is being waited for. */
  get isListening(): boolean {
    return this.#events.listenerCount('change') > 0;
  }

  hasEnded(): boolean {
    this.#open();
    return this.#ended;
  }

  close(): void {
    this.#reader?.close();
    if (this.#reader) process.stdin.destroy();
  }

  #open(): Interface {
    if (this.#reader) return this.#reader;
    const options = { terminal: this.isTerminal, prompt: '', historySize: 0, crlfDelay: Infinity };
    const reader = createInterface({ input: process.stdin, output: process.stderr, ...options });
    this.#reader = reader;
    let suffix = '';
    // readline would close on this key, or ignore it after a paste that ends without a line break.
    process.stdin.prependListener('keypress', (_, key: Key) => {
      if (!key.ctrl || key.name !== 'd') return;
      Object.assign(key, { ctrl: false, name: 'return' });
      suffix = CTRL_D;
    });
    reader.on('line', (line) => {
      const pieces = `${line}${suffix}`.split(new RegExp(`(${CTRL_D})`));
      this.#lines.push(...(pieces.length > 1 ? pieces.filter(Boolean) : pieces));
      suffix = '';
      reader.setPrompt('');
      this.#events.emit('change');
    });
    reader.on('close', () => {
      this.#ended = true;
      this.#events.emit('change');
    });
    reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
    reader.on('SIGCONT', () => reader.resume());
    // A terminal that has gone away cannot be read or reset.
    reader.on('error', () => {});
    process.stdin.on('error', () => {});
    return reader;
  }
}
