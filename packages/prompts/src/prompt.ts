import { InputError, readTextFile } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';
import { loadSuite } from '@benchpipe/suites';
import { chooseModels } from './models/choose.ts';
import { questionsFor, recordsFor } from './requests.ts';

export interface PromptOptions {
  model?: string[];
  models?: string[];
  mode?: string[];
  task?: string[];
  trials?: number;
  effort?: string;
  tag?: string;
  promptFile?: string;
  systemFile?: string;
  temperature?: number;
}

/** A record for each model, mode, task and trial. `name` is a built-in suite's, or the path of a suite file. */
export async function promptRecords(name: string, options: PromptOptions): Promise<Iterable<BenchRecord>> {
  const { model = [], models: files = [], trials = 1, effort, tag, temperature } = options;
  const suite = await loadSuite(name);
  const prompts = questionsFor(suite, options.mode, options.task, await textOf(options.promptFile));
  const system = await textOf(options.systemFile);
  const models = await chooseModels(model, files, effort?.toLowerCase());
  return recordsFor(suite, { models, prompts, trials, tag, system, temperature });
}

/** The prompts alone, to paste into a chat window. */
export async function promptText(name: string, { mode, task, promptFile }: PromptOptions): Promise<string> {
  const prompts = questionsFor(await loadSuite(name), mode, task, await textOf(promptFile));
  return `${prompts.map(({ text }) => text).join('\n\n')}\n`;
}

async function textOf(path?: string): Promise<string | undefined> {
  const text = path === undefined ? undefined : (await readTextFile(path)).trim();
  if (text === '') throw new InputError(`${path}: the file is empty`);
  return text;
}
