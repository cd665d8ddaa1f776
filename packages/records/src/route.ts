// Checks for the two parts of a route that flags and models files share. `what` names the flag or field.
import { InputError } from '@benchpipe/io';

/** One spelling for each endpoint, since stored runs are matched by it. */
export function cleanBaseUrl(text: string, what: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.username || url?.password) {
    throw new InputError(`${what} must not hold a password, since records show it; put the key in a variable`);
  }
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError(`${what} must be a URL such as http://localhost:11434/v1, got "${text}"`);
  }
  return `${url.origin}${url.pathname.replace(/(\/chat\/completions)?\/*$/, '')}${url.search}`;
}

/** What came is not shown, because the usual mistake is to give the key itself. */
export function cleanVariableName(text: string, what: string): string {
  const name = text.trim().replace(/^\$\{?(\w+)\}?$/, '$1');
  const looksLikeKey = name.length >= 32 && /[a-z]/.test(name) && /\d/.test(name);
  if (/^[A-Za-z_]\w*$/.test(name) && !looksLikeKey) return name;
  throw new InputError(`${what} must be the name of an environment variable, such as MY_API_KEY, and not the key`);
}
