import { InputError, readTextFile } from '@benchpipe/cli';
import type { Model } from '../requests.ts';

/** How YAML or JSON starts. An id may hold a colon too, but never before a space or at its end. */
const DATA = /^([[{]|- |-$|---|[^#]*:(\s|$))/;

/** Reads a `--models` file: ids one a line, or YAML or JSON. The content decides, since a pipe has no extension. */
export async function readModelsFile(path: string): Promise<Model[]> {
  const text = (await readTextFile(path)).replaceAll('\r', '\n');
  const lines = text.split('\n').map((line) => line.replace(/(^|\s)#.*/, '').trim());
  const models = DATA.test(lines.find(Boolean) ?? '')
    ? (await import('./data.ts')).modelsInData(text, path)
    : lines.flatMap((line, at) => (line ? [{ model: idOn(line, `${path}: line ${at + 1}`) }] : []));
  if (models.length === 0) throw new InputError(`${path}: it lists no models`);
  return models;
}

function idOn(line: string, where: string): string {
  if (/^[^\s,;"`\p{C}]+$/u.test(line)) return line;
  throw new InputError(`${where}: expected one model id, got "${line.slice(0, 60)}"; for more, write the file in YAML`);
}
