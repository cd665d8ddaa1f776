import { type Draft, type Drafts, note } from './drafts.ts';
import { type Field, fieldNamed, type Part, partsOf } from './fields.ts';
import { readData } from './from-data.ts';
import { readTable } from './from-table.ts';
import { idsIn, withPlainIds } from './ids.ts';
import type { Line } from './lines.ts';
import { HINT } from './needs.ts';
import { beforeNeeds, headingField, headingOpens, idField, leadingWave, lineOpens } from './openers.ts';

/** Headings are levels 1 to 6, a paragraph is 7, and lists go on from there. A scope ends at its own level or above. */
const PARAGRAPH = 7;
const MAIN_FIELDS: (Field | undefined)[] = ['build', 'test', 'needs', 'wave'];

const STAND_INS = new Map<Field | undefined, Field>([
  ['build', 'work'],
  ['test', 'accept'],
]);

interface OpenTask {
  draft: Draft;
  level: number;
  /** The level of its Build label, once it has one. */
  buildLevel?: number;
}

/** Reads a plan from top to bottom, keeping track of the wave, the task and the field that each line is in. */
export class TextReader {
  /** Dependencies that a wave's title gives to the tasks in it. */
  readonly waveNeeds = new Map<string, string>();
  readonly #drafts: Drafts;
  #wave?: { name: string; level: number };
  #task?: OpenTask;
  #field?: { name: Field; level: number };
  /** The last heading, until an "ID:" field makes a task of it. */
  #heading?: { text: string; level: number };

  constructor(drafts: Drafts) {
    this.#drafts = drafts;
  }

  read(line: Line): void {
    const draft = this.#task?.draft;
    if (line.kind === 'data') readData(line.text, this.#drafts, draft);
    else if (line.kind === 'table') readTable(line.header, line.rows, this.#drafts, this.#wave?.name, draft);
    else if (line.kind === 'heading') this.#readHeading(withPlainIds(line.text), line.depth);
    else if (line.kind === 'text') this.#readText(withPlainIds(line.text), PARAGRAPH + line.depth);
    else if (draft && this.#field?.name !== 'needs') note(draft, this.#field?.name, `\`\`\`\n${line.text}\n\`\`\``);
  }

  #readHeading(text: string, level: number): void {
    const open = this.#task;
    const field = open && headingField(text, open.draft.id);
    // Some plans put Build and Test at the task's own level. Without such a Build, a "Testing" there is a new chapter.
    if (field && (level > open.level || level === open.buildLevel || (level === open.level && field === 'build'))) {
      const [lead, ...parts] = partsOf(text);
      this.#add(/\p{L}/u.test(lead?.text ?? '') ? [{ field, text: '' }] : parts, level);
      return;
    }
    if (this.#wave && level <= this.#wave.level) this.#wave = undefined;
    if (open && level <= open.level) this.#task = undefined;
    this.#field = undefined;
    this.#heading = { text, level };
    const { wave, task, taskWave } = headingOpens(text);
    if (wave) this.#enterWave(wave, level, text);
    if (!task) return;
    // In "W3-A Tests: game.test.mts", "Tests" is a title.
    const needs = partsOf(text).filter((part) => part.field === 'needs');
    this.#enterTask(this.#drafts.declare(task, taskWave ?? this.#wave?.name), level, [{ text }, ...needs]);
    this.#field = undefined;
  }

  #readText(text: string, level: number): void {
    const parts = partsOf(text);
    const labelled = parts.length > 1;
    // Deeper inside a task, a line that starts with an id is an item of its dependencies or a remark.
    const isOuter = !this.#task || level <= this.#task.level || this.#isBoldTitleUnderWave(text);
    const opened = isOuter ? lineOpens(text) : [];
    const wave = isOuter ? leadingWave(text) : undefined;
    const named = idField(text);
    if (opened[0]) {
      for (const id of opened) this.#drafts.of(id).listedWave ??= this.#wave?.name;
      const draft = this.#drafts.of(opened[0]);
      this.#enterTask(draft, level, parts);
      // A plan may have one chapter for all the Build parts, and one for the tests.
      const chapter = STAND_INS.get(fieldNamed(this.#heading?.text ?? ''));
      if (chapter) note(draft, chapter, text);
    } else if (wave) {
      this.#task = undefined;
      // A sentence about another wave does not end the section that it is in.
      if (!this.#wave || this.#wave.level >= PARAGRAPH) this.#enterWave(wave, level, text);
    } else if (named && named !== this.#task?.draft.id) {
      const { text: title = '', level: own = level } = this.#heading ?? {};
      this.#heading = undefined;
      this.#enterTask(this.#drafts.declare(named, this.#wave?.name), own, [{ text: title }]);
      this.#add(parts, level);
    } else {
      if (this.#task && level < this.#task.level && !labelled) this.#task = undefined;
      this.#add(parts, level);
    }
  }

  /** A wave's heading that names one task opens that task, but a bold title below it still opens its own. */
  #isBoldTitleUnderWave(text: string): boolean {
    return text.startsWith('**') && this.#field?.name !== 'needs' && this.#task?.level === this.#wave?.level;
  }

  #enterWave(name: string, level: number, text: string): void {
    this.#wave = { name, level };
    for (const id of idsIn(beforeNeeds(text))) this.#drafts.of(id).listedWave ??= name;
    const needs = partsOf(text).find(({ field }) => field === 'needs')?.text ?? HINT.exec(text)?.[1];
    if (needs) this.waveNeeds.set(name, needs);
  }

  #enterTask(draft: Draft, level: number, [title, ...parts]: Part[]): void {
    this.#task = { draft, level };
    this.#field = undefined;
    note(draft, 'title', title?.text ?? '');
    this.#add(parts, level);
  }

  #add(parts: Part[], level: number): void {
    const task = this.#task;
    if (!task) return;
    for (const { field, text } of parts) {
      if (field) this.#addLabelled(task, field, text, level);
      else if (/[\p{L}\p{N}]/u.test(text)) {
        if (this.#endsField(task.draft, level)) this.#field = undefined;
        note(task.draft, this.#field?.name, text);
      }
    }
  }

  #addLabelled(task: OpenTask, field: Field, text: string, level: number): void {
    if (field === 'build' && task.buildLevel === undefined) {
      task.buildLevel = level;
      task.draft.sections++;
    }
    const open = this.#field;
    // A minor label inside Build or Test, such as "Create:", belongs to that part.
    const isInner =
      open &&
      ['build', 'test'].includes(open.name) &&
      !MAIN_FIELDS.includes(field) &&
      (level > open.level || task.draft.fields[open.name]?.at(-1) === '');
    if (isInner) note(task.draft, open.name, text);
    else this.#field = { name: field, level };
    if (!isInner || field === 'files') note(task.draft, field, text);
  }

  /** A short field takes its own line, or the list below it. What follows that is prose. */
  #endsField(draft: Draft, level: number): boolean {
    if (!this.#field) return false;
    const { name, level: own } = this.#field;
    const isFinished = !/^$|(,|and)$/.test(draft.fields[name]?.at(-1) ?? '');
    return level < own || name === 'wave' || (['needs', 'files', 'id'].includes(name) && level === own && isFinished);
  }
}
