import { pickVariables } from '@benchpipe/processes';
import { agentName } from '../agent.ts';
import type { Hire } from '../types.ts';
import { keysInText, usersKeys } from './find.ts';

const REMOVED = '[key removed]';
/** Shorter values are stand-ins such as "x" or "ollama", and removing them would garble ordinary text. */
const SHORTEST_KEY = 8;
/** So are "placeholder", "lm-studio" and "not-needed", and a model's code may well hold such a word. */
const PLAIN_WORDS = /^[A-Za-z_-]{1,15}$/;

type Source = Pick<Hire, 'agent' | 'keyVariables'>;

/** The keys that a run could get hold of. */
export class Keys {
  #longestFirst: string[] = [];

  add(values: string[]): this {
    const keys = values
      // Output is scrubbed a line at a time, and is often JSON.
      .flatMap((key) => key.split('\n').map((line) => line.trim()))
      // A path or a number, as in MAX_TOKENS, is a setting.
      .filter((key) => key.length >= SHORTEST_KEY && !/^(\/|\d+$)/.test(key))
      .flatMap((key) => [key, JSON.stringify(key).slice(1, -1)]);
    this.#longestFirst = [...new Set([...this.#longestFirst, ...keys])].sort((a, b) => b.length - a.length);
    return this;
  }

  readonly scrub = (text: string): string => without(this.#longestFirst, text);

  /** For the model's own files, which are judged afterwards. */
  readonly scrubWork = (text: string): string =>
    without(
      this.#longestFirst.filter((key) => !PLAIN_WORDS.test(key)),
      text,
    );
}

export function keysOf({ agent, keyVariables = [] }: Source): Keys {
  const typed = [agentName(agent), ...Object.values(pickVariables(/^\w+_proxy$/i))].flatMap(keysInText);
  return new Keys().add([...usersKeys(keyVariables), ...typed]);
}

/** A function that removes those keys from text. */
export function scrubber(source: Source): (text: string) => string {
  return keysOf(source).scrub;
}

/**
 * The agent's name as stored runs are found by it, so how it is made is part of the format. It may still hold a key that
 * was typed into the command: hash it, and store only what `scrubber` leaves.
 */
export function lookupName({ agent, keyVariables = [] }: Source): string {
  return new Keys().add(usersKeys(keyVariables)).scrub(agentName(agent));
}

function without(keys: string[], text: string): string {
  return keys.reduce((rest, key) => rest.replaceAll(key, REMOVED), text);
}
