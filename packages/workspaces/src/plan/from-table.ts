import { type Draft, type Drafts, idValue, note, waveValue } from './drafts.ts';
import { fieldNamed, partsOf } from './fields.ts';
import { idsIn, wavesIn } from './ids.ts';

/** Reads a table of tasks, or of the fields of `current`. `wave` is that of the section around it. */
export function readTable(header: string[], rows: string[][], drafts: Drafts, wave?: string, current?: Draft): void {
  const across = header.slice(1).filter((cell) => idsIn(cell).length === 1).length;
  if (across > 0 && rows.some(([label = '']) => fieldNamed(label))) {
    const [labels = [], ...columns] = header.map((cell, at) => [cell, ...rows.map((row) => row[at] ?? '')]);
    readRows(['id', ...labels.slice(1)], columns, drafts, wave);
  } else if (current && header.length === 2 && rows.some(([label = '']) => fieldNamed(label))) {
    for (const [label = '', text = ''] of fieldNamed(header[0] ?? '') === 'id' ? rows : [header, ...rows])
      note(current, fieldNamed(label), text);
  } else if (!readRows(header, rows, drafts, wave) && current) {
    for (const row of rows) for (const [at, text] of row.entries()) note(current, fieldNamed(header[at] ?? ''), text);
  }
}

function readRows(header: string[], rows: string[][], drafts: Drafts, section?: string): boolean {
  const fields = header.map(fieldNamed);
  const holdsIds = (at: number): boolean =>
    !['needs', 'other'].includes(fields[at] ?? '') &&
    rows.filter((row) => /^\W*(task\W*)?W\d+\W?[A-Z]\b/i.test(row[at] ?? '')).length * 2 >= rows.length;
  const ownNames = fields.includes('build') || fields.includes('needs') ? fields.indexOf('id') : -1;
  const idColumn = [...header.keys()].find(holdsIds) ?? ownNames;
  if (idColumn === -1) return false;
  // A table of risks or criteria names tasks too, but is no list of them.
  const declares =
    idColumn === 0 || fields.some((field) => field && ['wave', 'build', 'test', 'needs'].includes(field));
  let wave = fields.includes('wave') ? undefined : section;
  for (const row of rows) {
    const cell = row[idColumn] ?? '';
    // An empty wave cell continues the one above, and a row may be nothing but a wave's title.
    wave =
      waveValue(row[fields.indexOf('wave')] ?? '') ??
      (row.filter(Boolean).length === 1 ? wavesIn(row.join(' '))[0] : undefined) ??
      wave;
    const [lead, ...parts] = partsOf(cell);
    const ids = idsIn(lead?.text || cell);
    for (const id of ids.length > 0 ? ids : [idValue(cell) ?? []].flat()) {
      const draft = declares && ids.length <= 1 ? drafts.declare(id) : drafts.of(id);
      if (fields.includes('wave') && wave) draft.waves.add(wave);
      else draft.listedWave ??= wave;
      if (ids.length > 1 && !fields.includes('needs')) continue;
      note(draft, undefined, lead?.text ?? '');
      for (const part of parts) note(draft, part.field, part.text);
      for (const [at, text] of row.entries())
        if (at !== idColumn && fields[at] !== 'wave') readCell(draft, header[at] ?? '', text);
    }
  }
  return true;
}

function readCell(draft: Draft, column: string, text: string): void {
  let field = fieldNamed(column);
  if (field && ['build', 'test', 'needs', 'files'].includes(field)) {
    note(draft, field, text);
    return;
  }
  // A column such as "Details" may hold the labels itself.
  for (const part of text.split('\n').flatMap(partsOf)) {
    field = part.field ?? field;
    note(draft, field === 'id' ? 'title' : field, part.text);
  }
}
