import { notice, readTextFile } from '@benchpipe/io';
import { validated } from '@benchpipe/records';
import { readDataFile } from '@benchpipe/records/data-file';
import { type Notes, validate } from '@benchpipe/records/generated/notes';
import { lexer } from 'marked';
import type { Section } from './model/report.ts';

type ModelsNamed = (name: string) => string[];

/** The author's words, with remarks keyed by model id. */
export async function readNotes(path: string, sections: Section[]): Promise<Notes> {
  const subjects = sections.flatMap(({ rows }) => rows.map(({ subject }) => subject));
  const modelsNamed: ModelsNamed = (name) =>
    subjects
      .filter(({ model, label }) => [model, label].some((own) => own?.toLowerCase() === name.trim().toLowerCase()))
      .map(({ model }) => model);
  if (!/\.(ya?ml|json)$/i.test(path)) return fromMarkdown(await readTextFile(path), modelsNamed);
  const notes = validated(validate, (await readDataFile(path)) ?? {}, path);
  const remarks = Object.entries(notes.models ?? {}).flatMap(([name, remark]) => {
    if (modelsNamed(name).length === 0) notice(`${path}: no model is named "${name}", so its remark is left out`);
    return modelsNamed(name).map((model) => [model, remark]);
  });
  return { ...notes, models: Object.fromEntries(remarks) };
}

/** The first `#` heading is the title. A heading that names a model starts its remark; any other, the commentary. */
function fromMarkdown(text: string, modelsNamed: ModelsNamed): Notes {
  let title: string | undefined;
  const prose = { intro: '', commentary: '' };
  const remarks = new Map<string, string>();
  let part: keyof typeof prose = 'intro';
  let remark: { models: string[]; depth: number } | undefined;
  for (const token of lexer(text)) {
    if (token.type === 'heading' && !(remark && token.depth > remark.depth)) {
      const models = modelsNamed(token.text.replace(/^`(.*)`$/, '$1'));
      remark = models.length > 0 ? { models: [...new Set(models)], depth: token.depth } : undefined;
      if (remark) continue;
      if (token.depth === 1 && title === undefined) {
        title = token.text;
        continue;
      }
      part = 'commentary';
    }
    if (!remark) prose[part] += token.raw;
    for (const model of remark?.models ?? []) remarks.set(model, (remarks.get(model) ?? '') + token.raw);
  }
  const models = Object.fromEntries([...remarks].map(([model, words]) => [model, words.trim()]));
  return { title, intro: prose.intro.trim(), commentary: prose.commentary.trim(), models };
}
