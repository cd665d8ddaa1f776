import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Label {
  /** The file or folder, written out. */
  path: string;
  name: string;
  fault: string | null;
  start_coins?: number;
  coins_selector?: string | null;
  expect: Record<string, boolean | null>;
}

/** Copies `corpus/NAME` (or any labelled folder) into `dir`, makes the broken copies from their edits, and returns the labels. */
export function unpackCorpus(name: string, dir: string): Label[] {
  cpSync(fileURLToPath(new URL(name, new URL('../../../corpus/', import.meta.url))), dir, { recursive: true });
  const lines = readFileSync(join(dir, 'labels.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { edits = [], ...label } = JSON.parse(line);
    const path = join(dir, label.file ?? label.dir);
    if (edits.length > 0) cpSync(join(dir, label.dir ? label.base : edits[0].file), path, { recursive: true });
    for (const { file, from, to } of edits) {
      const target = label.dir ? join(path, file) : path;
      writeFileSync(
        target,
        readFileSync(target, 'utf8').replace(from, () => to),
      );
    }
    return { ...label, path, name: label.file ?? label.dir };
  });
}

/** The checks whose status is not what the label expects, unknown ones included. */
export function missesOf<C extends { id: string; status: string }>({ expect }: Label, checks: C[]): C[] {
  return checks.filter(
    ({ id, status }) => typeof expect[id] === 'boolean' && status !== (expect[id] ? 'pass' : 'fail'),
  );
}
