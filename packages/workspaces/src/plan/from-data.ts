import { parseDocument } from 'yaml';
import { type Draft, type Drafts, idValue, note, waveValue } from './drafts.ts';
import { fieldNamed, partsOf } from './fields.ts';
import { idsIn, wavesIn, withPlainIds } from './ids.ts';

/** Reads tasks from YAML or JSON: a list or a map of them at any depth, with or without waves around them. */
export function readData(text: string, drafts: Drafts, current?: Draft): void {
  const value = parsed(text) ?? parsed(quoted(text));
  if (
    current &&
    isMap(value) &&
    Object.keys(value).some((key) => ['build', 'test', 'needs'].includes(fieldNamed(key) ?? ''))
  ) {
    readTask(value, current);
  } else visit(value, drafts);
}

function parsed(text: string): unknown {
  const document = parseDocument(text, { uniqueKeys: false, schema: 'failsafe' });
  try {
    return document.errors.length === 0 ? document.toJS() : undefined;
  } catch {
    return undefined;
  }
}

/** Models leave colons and backticks in unquoted values, which a person reads with no trouble. */
function quoted(text: string): string {
  return text.replace(
    /^([ \t-]*[\w-]+: +)([^\s"'[{|>].*)$/gm,
    (_, key: string, value: string) => key + JSON.stringify(value),
  );
}

function visit(value: unknown, drafts: Drafts, wave?: string, key = ''): void {
  if (Array.isArray(value)) {
    for (const item of value) visit(item, drafts, wave, key);
  } else if (typeof value === 'string') {
    if (wave && fieldNamed(key) !== 'needs')
      for (const id of idsIn(value).filter(() => /^\W*W\d/i.test(value))) drafts.of(id).listedWave ??= wave;
  } else if (isMap(value)) {
    const named = Object.entries(value).find(([name, inner]) => fieldNamed(name) === 'id' && typeof inner === 'string');
    const name = String(named?.[1] ?? value.name ?? '');
    const isWave = 'tasks' in value || 'todos' in value;
    const id = isWave ? undefined : (idsIn(name)[0] ?? (/^(tasks|todos)$/i.test(key) ? ownId(value, name) : undefined));
    if (id) {
      readTask(value, drafts.declare(id, wave));
      return;
    }
    const own = isWave && key !== '' ? waveValue(String(value.wave ?? name)) : undefined;
    for (const [inner, child] of Object.entries(value)) visitEntry(inner, child, drafts, own ?? wave, key);
  }
}

function visitEntry(key: string, value: unknown, drafts: Drafts, wave: string | undefined, parent: string): void {
  const id = /^W\d+-[A-Z]$/.test(withPlainIds(key)) ? withPlainIds(key) : undefined;
  if (!id) visit(value, drafts, (/^waves$/i.test(parent) ? waveValue(key) : wavesIn(key)[0]) ?? wave, key);
  else if (isMap(value)) readTask(value, drafts.declare(id, wave));
  else if (fieldNamed(parent) === 'needs') note(drafts.of(id), 'needs', textOf(value));
  else note(drafts.declare(id, wave), undefined, textOf(value));
}

/** A todo may have a slug for an id, and the task's id in its text. */
function ownId(entry: Record<string, unknown>, name: string): string | undefined {
  return (
    idsIn(textOf(entry.content ?? entry.title))[0] ?? idsIn(name.replace(/[-_][a-z]{2,}.*/i, ''))[0] ?? idValue(name)
  );
}

function readTask(entry: Record<string, unknown>, draft: Draft): void {
  for (const [key, value] of Object.entries(entry)) {
    const field = fieldNamed(key);
    if (field !== 'work') note(draft, field, textOf(value));
    else
      for (const part of partsOf(textOf(value)))
        note(draft, part.field ?? (key === 'content' ? 'title' : field), part.text);
  }
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(textOf).join('\n')
    : String(value ?? '');
}

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
