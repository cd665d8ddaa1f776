import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readPiFile } from '../pi/config.ts';

const KEY_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(_|$)/i;
const KEY_FIELD = /^(apiKey|key|access|refresh|authorization|.*[-_](key|token)|(access|refresh|id)Token)$/i;
const VALUE = String.raw`["']?([\w./+=~-]+)(?![\w./+=~$-])`;
/** `API_KEY=x`, `--api-key x`, `"apiKey": "x"` and `Bearer x`, but not a script's own `const SAVE_KEY='x'`. */
const KEY_AFTER_NAME = [
  new RegExp(
    String.raw`(?<!(?:const|let|var) |\w)[A-Z_]*(?:KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(?:_[A-Z_]+)?=${VALUE}`,
    'g',
  ),
  new RegExp(
    String.raw`(?:--[\w-]*(?:key|token|secret|password)[= ]|api[_-]?key["']?\s*[:=]\s*|bearer )${VALUE}`,
    'gi',
  ),
];
/** The shapes of OpenAI's, Anthropic's, OpenRouter's, Google's, Groq's, xAI's, GitHub's and Hugging Face's keys. */
const KEY_SHAPE = /(?<![\w/.-])(?:sk-|AIza|gsk_|xai-|gh[opsu]_|hf_)[\w-]{8,}/g;
const PASSWORD_IN_URL = /:\/\/(?:[^\s/:@]*:)?([^\s/@$]+)@/g;
const LOGIN_FILE = /auth|credential|token|login|^\.env|^\.npmrc$/i;
const LARGEST_BYTES = 2 ** 16;

export function isKeyVariable(name: string): boolean {
  return KEY_VARIABLE.test(name);
}

/** The keys in the environment, and in pi's login and model files. */
export function usersKeys(keyVariables: string[]): string[] {
  const { env } = process;
  const stored = ['auth.json', 'models.json'].flatMap((name) => keysInData(readPiFile(name)));
  return [
    ...[...Object.keys(env).filter(isKeyVariable), ...keyVariables].map((name) => env[name] ?? ''),
    // pi takes either a key or the name of a variable that holds one.
    ...stored.map((value) => env[value.replace(/^\$/, '')] ?? value),
  ];
}

/** The keys that were typed into a command line, or into a setting such as a proxy's address. */
export function keysInText(text: string): string[] {
  const found = [...KEY_AFTER_NAME, KEY_SHAPE, PASSWORD_IN_URL].flatMap((pattern) => [...text.matchAll(pattern)]);
  return [...new Set(found.map(([whole, value = whole]) => value))];
}

/** The keys in a small file, such as a script that starts an agent, or in the login files at the top of a folder. */
export function keysInFiles(path: string): string[] {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      const logins = readdirSync(path, { withFileTypes: true }).filter(
        (entry) => entry.isFile() && LOGIN_FILE.test(entry.name),
      );
      return logins.flatMap(({ name }) => keysInFiles(join(path, name)));
    }
    const text = stats.isFile() && stats.size <= LARGEST_BYTES ? readFileSync(path, 'utf8') : '';
    return path.endsWith('.json') ? keysInData(JSON.parse(text)) : keysInText(text);
  } catch {
    return [];
  }
}

export function keysInData(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    typeof inner === 'string' && KEY_FIELD.test(field) ? [inner.replace(/^Bearer /i, '')] : keysInData(inner),
  );
}
