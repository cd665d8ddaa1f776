import { InputError } from '@benchpipe/io';
import { type BenchRecord, type Mode, recordId, type Suite, sha256 } from '@benchpipe/records';
import { builtInSuite, modesOf } from '@benchpipe/suites';

export type Model = Pick<BenchRecord, 'model' | 'effort' | 'label' | 'maker' | 'route'>;

export interface Round {
  models: Model[];
  prompts: { mode: Mode; text: string }[];
  trials: number;
  tag?: string;
}

const MODE_ORDER: Mode[] = ['reply', 'plan', 'build', 'orchestrate'];

/** The modes asked for, a plan before the board that may run it. */
export function chooseModes(suite: Suite, asked: string[] = []): Mode[] {
  const offered = modesOf(suite);
  const wanted = asked.map((mode) => mode.toLowerCase());
  const unknown = wanted.find((mode) => !offered.includes(mode as Mode));
  if (unknown !== undefined)
    throw new InputError(`--mode must be one of ${offered.join(', ')} for ${suite.name}, got "${unknown}"`);
  return wanted.length > 0 ? MODE_ORDER.filter((mode) => wanted.includes(mode)) : [offered[0]];
}

/** Trial by trial, so that a budget that runs out has been shared among the models. */
export function* recordsFor(suite: Suite, { models, prompts, trials, tag }: Round): Generator<BenchRecord> {
  const definition = suite === builtInSuite(suite.name) ? undefined : suite;
  const size = trials * prompts.length * models.length;
  const id = sha256(JSON.stringify([suite.name, models, prompts, trials, tag])).slice(0, 12);
  let number = 0;
  for (let trial = 1; trial <= trials; trial++) {
    for (const { mode, text } of prompts) {
      const prompt = { text, sha256: sha256(text) };
      for (const model of models) {
        const asked = { suite: suite.name, mode, ...model, trial, tag, prompt };
        yield { v: 1, id: recordId(asked), ...asked, batch: { id, number: ++number, size }, definition };
      }
    }
  }
}
