import { pickVariables } from '@benchpipe/processes';
import { agentName } from '../agent.ts';
import { driverOf } from '../drivers.ts';
import type { Hire } from '../types.ts';
import { keysInFiles, keysInText, usersKeys } from './find.ts';
import { Keys } from './keys.ts';

type Source = Pick<Hire, 'agent' | 'keyVariables'>;

export function keysOf({ agent, keyVariables = [] }: Source): Keys {
  const typed = [agentName(agent), ...Object.values(pickVariables(/proxy$|registry$|_url$/i))].flatMap(keysInText);
  const stored = [...agent.access.share.flatMap(keysInFiles), ...(driverOf(agent).storedKeys?.() ?? [])];
  return new Keys().add([...usersKeys(keyVariables), ...typed, ...stored]);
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
