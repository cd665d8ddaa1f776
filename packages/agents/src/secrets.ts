import { readPiFile } from './pi/config.ts';

const KEY_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(_|$)/i;
const KEY_FIELD = /^(apiKey|key|access|refresh|authorization|.*[-_](key|token))$/i;

/** Shorter values are stand-ins such as "x" or "ollama", and removing them would garble ordinary text. */
const SHORTEST_KEY = 8;

/** A function that removes from text the keys in the environment and in pi's login and model files. */
export function scrubber(keyVariables: string[] = []): (text: string) => string {
  const { env } = process;
  const stored = ['auth.json', 'models.json'].flatMap((name) => keysIn(readPiFile(name)));
  const keys = [
    ...[...Object.keys(env).filter((name) => KEY_VARIABLE.test(name)), ...keyVariables].map((name) => env[name] ?? ''),
    // pi takes either a key or the name of a variable that holds one.
    ...stored.map((value) => env[value.replace(/^\$/, '')] ?? value.replace(/^Bearer /i, '')),
  ]
    // Output is scrubbed a line at a time, and is often JSON.
    .flatMap((key) => key.split('\n').map((line) => line.trim()))
    // A path or a number, as in MAX_TOKENS, is a setting.
    .filter((key) => key.length >= SHORTEST_KEY && !/^(\/|\d+$)/.test(key))
    .flatMap((key) => [key, JSON.stringify(key).slice(1, -1)]);
  const longestFirst = [...new Set(keys)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((rest, key) => rest.replaceAll(key, '[key removed]'), text);
}

function keysIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    typeof inner === 'string' && KEY_FIELD.test(field) ? [inner] : keysIn(inner),
  );
}
