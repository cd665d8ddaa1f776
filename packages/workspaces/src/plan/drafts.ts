import type { Field } from './fields.ts';
import { idsIn, wavesIn } from './ids.ts';

/** What the plan says of one task, from wherever it says it. */
export interface Draft {
  id: string;
  /** It has a heading, a row or an entry of its own, and is not only mentioned. */
  declared: boolean;
  /** How many sections give it a Build part. More than one is a duplicate id. */
  sections: number;
  fields: Partial<Record<Field, string[]>>;
  /** The rest of its text. */
  prose: string[];
  /** Waves that it is put in outright. */
  waves: Set<string>;
  /** The wave of the first list that it is in. */
  listedWave?: string;
}

export class Drafts {
  readonly #byId = new Map<string, Draft>();

  all(): Draft[] {
    return [...this.#byId.values()];
  }

  of(id: string): Draft {
    const draft = this.#byId.get(id) ?? { id, declared: false, sections: 0, fields: {}, prose: [], waves: new Set() };
    this.#byId.set(id, draft);
    return draft;
  }

  declare(id: string, wave?: string): Draft {
    const draft = this.of(id);
    draft.declared = true;
    if (wave) draft.waves.add(wave);
    return draft;
  }
}

export function note(draft: Draft, field: Field | undefined, text: string): void {
  if (field === 'wave') {
    const wave = waveValue(text);
    if (wave) draft.waves.add(wave);
  } else if (field === undefined) draft.prose.push(text);
  else draft.fields[field] = [...(draft.fields[field] ?? []), text];
}

/** The wave in a cell or a field, where a bare number is one too. */
export function waveValue(text: string): string | undefined {
  return wavesIn(`wave ${text.replace(/[*_`]/g, '').trim()}`)[0];
}

/** The id in a cell or a field. Any single word will do there, for plans with names of their own. */
export function idValue(text: string): string | undefined {
  const ids = idsIn(text);
  return ids.length > 0 ? ids[0] : /^[*`\s]*([\w][\w.-]*)[*`\s]*$/.exec(text)?.[1];
}
