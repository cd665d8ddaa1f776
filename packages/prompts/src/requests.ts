import { InputError } from '@benchpipe/io';
import { type BenchRecord, type Mode, recordId, type Suite, settingsOf, sha256 } from '@benchpipe/records';
import { builtInSuite, modesOf, promptFor, tasksOf } from '@benchpipe/suites';

export type Model = Pick<BenchRecord, 'model' | 'effort' | 'label' | 'maker' | 'route'>;

export interface Question {
  mode: Mode;
  task?: string;
  text: string;
}

export interface Round {
  models: Model[];
  prompts: Question[];
  trials: number;
  tag?: string;
  system?: string;
  temperature?: number;
}

const MODE_ORDER: Mode[] = ['reply', 'plan', 'build', 'orchestrate'];

/** A prompt for each mode and task. `own` is the user's text, which stands for one task, or for none of the suite's. */
export function questionsFor(suite: Suite, modes: string[] = [], tasks: string[] = [], own?: string): Question[] {
  const chosen = own !== undefined && tasks.length === 0 ? [] : chooseTasks(suite, tasks);
  if (own !== undefined && chosen.length > 1)
    throw new InputError(`--prompt-file holds one prompt, so it takes one --task at most, got ${chosen.join(', ')}`);
  return chooseModes(suite, modes).flatMap((mode) =>
    (chosen.length > 0 ? chosen : [undefined]).map((task) => ({
      mode,
      task,
      text: own ?? promptFor(suite, mode, task),
    })),
  );
}

function chooseTasks(suite: Suite, asked: string[]): string[] {
  const offered = tasksOf(suite);
  const wanted = asked.map((typed) => {
    const task = offered.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
    if (task !== undefined) return task;
    throw new InputError(
      offered.length > 0
        ? `--task must be one of ${offered.join(', ')} for ${suite.name}, got "${typed}"`
        : `--task is for a suite with tasks, and ${suite.name} has none`,
    );
  });
  return wanted.length > 0 ? offered.filter((task) => wanted.includes(task)) : offered;
}

/** The modes asked for, a plan before the board that may run it. */
function chooseModes(suite: Suite, asked: string[]): Mode[] {
  const offered = modesOf(suite);
  const wanted = asked.map((mode) => mode.toLowerCase());
  const unknown = wanted.find((mode) => !offered.includes(mode as Mode));
  if (unknown !== undefined)
    throw new InputError(`--mode must be one of ${offered.join(', ')} for ${suite.name}, got "${unknown}"`);
  return wanted.length > 0 ? MODE_ORDER.filter((mode) => wanted.includes(mode)) : [offered[0]];
}

/** Trial by trial, so that a budget that runs out has been shared among the models. */
export function* recordsFor(suite: Suite, round: Round): Generator<BenchRecord> {
  const { models, prompts, trials, tag, system, temperature } = round;
  const settings = Object.entries(settingsOf({ prompt: { system }, temperature }));
  const byAgent = prompts.find(({ mode }) => mode !== 'reply');
  if (byAgent && settings.length > 0)
    throw new InputError(
      `--system-file and --temperature are for reply mode: in ${byAgent.mode} mode the agent sets both itself`,
    );
  const definition = suite === builtInSuite(suite.name) ? undefined : suite;
  const size = trials * prompts.length * models.length;
  const id = sha256(JSON.stringify([suite.name, models, prompts, trials, tag, ...settings])).slice(0, 12);
  let number = 0;
  for (let trial = 1; trial <= trials; trial++) {
    for (const { mode, task, text } of prompts) {
      const prompt = { text, sha256: sha256(text), system };
      for (const model of models) {
        const asked = { suite: suite.name, mode, task, ...model, temperature, trial, tag, prompt };
        yield { v: 1, id: recordId(asked), ...asked, batch: { id, number: ++number, size }, definition };
      }
    }
  }
}
