import { readPiFile } from '../pi/config.ts';

const KEY_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?(_|$)/i;
const KEY_FIELD = /^(apiKey|key|access|refresh|authorization|.*[-_](key|token))$/i;
/** `API_KEY=x`, `--api-key x`, `"token": "x"` and `Bearer x`. What holds a dollar sign is a variable's name. */
const KEY_AFTER_NAME =
  /(?:(?:key|token|secret|password|credential)s?["']?\s*[=: ]|bearer )\s*["']?([\w./+=~-]+)(?![\w./+=~$-])/gi;
/** The shapes of OpenAI's, Anthropic's, OpenRouter's, Google's, Groq's, xAI's, GitHub's and Hugging Face's keys. */
const KEY_SHAPE = /(?<![\w/.-])(?:sk-|AIza|gsk_|xai-|gh[opsu]_|hf_)[\w-]{8,}/g;
const PASSWORD_IN_URL = /:\/\/[^\s/:@]+:([^\s/@$]+)@/g;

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
    ...stored.map((value) => env[value.replace(/^\$/, '')] ?? value.replace(/^Bearer /i, '')),
  ];
}

/** The keys that were typed into a command line, or into a setting such as a proxy's address. */
export function keysInText(text: string): string[] {
  return [KEY_AFTER_NAME, KEY_SHAPE, PASSWORD_IN_URL].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([whole, value = whole]) => value),
  );
}

export function keysInData(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) =>
    typeof inner === 'string' && KEY_FIELD.test(field) ? [inner] : keysInData(inner),
  );
}
