import { InputError, readTextFile } from '@benchpipe/io';
import { withoutFence } from '@benchpipe/records/pasted';
import type { Model } from '../requests.ts';

/** How YAML or JSON starts. An id may hold a colon too, but never before a space or at its end. */
const DATA = /^([[{]|-\s|-$|---|[^#]*:(\s|$))/;
/** What a spreadsheet's column of ids is called. */
const HEADING = /^"?(models?|model[ _-]?(id|name)s?|ids?|names?)"?[,;]*$/i;

/** Reads a `--models` file: ids one a line, or YAML or JSON. The content decides, since a pipe has no extension. */
export async function readModelsFile(path: string): Promise<Model[]> {
  const text = withoutFence((await readTextFile(path)).replaceAll('\r', '\n'));
  const lines = text.split('\n').map((line) => line.replace(/(^|\s)#.*/, '').trim());
  const first = lines.findIndex(Boolean);
  const isId = (line: string, at: number): boolean => line !== '' && !(at === first && HEADING.test(line));
  const models = DATA.test(lines[first] ?? '')
    ? (await import('./data.ts')).modelsInData(text, path)
    : lines.flatMap((line, at) => (isId(line, at) ? [{ model: idOn(line, `${path}: line ${at + 1}`) }] : []));
  if (models.length === 0) throw new InputError(`${path}: it lists no models`);
  return models;
}

function idOn(line: string, where: string): string {
  // A spreadsheet may quote a cell, and end the row with its empty ones.
  const id = /^("?)([^\s,;"`\p{C}]+)\1[,;]*$/u.exec(line)?.[2];
  if (id) return id;
  throw new InputError(`${where}: expected one model id, got "${line.slice(0, 60)}"; for more, write the file in YAML`);
}
