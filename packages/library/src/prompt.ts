import { InputError, withNotices } from '@benchpipe/io';
import { count, filled, temperature } from '@benchpipe/io/values';
import { promptRecords, promptText } from '@benchpipe/prompts/prompt';
import { refuseWithRepair, repairTexts } from '@benchpipe/prompts/repair/usage';
import type { BenchRecord, PromptOptions, RepairOptions } from './api.ts';
import { COMMON, flag, type ParsersFor, parseOptions, text, texts } from './options.ts';
import { recordsIn, shapedLike } from './records.ts';

const PARSERS = {
  ...{ model: texts, models: texts, mode: texts, task: texts, trials: count, effort: filled, tag: filled },
  ...{ promptFile: text, systemFile: text, temperature, repair: flag, text: flag },
  ...COMMON,
} satisfies ParsersFor<PromptOptions & RepairOptions & { text: true }>;

export async function prompt(input: unknown, given?: unknown): Promise<string | BenchRecord | BenchRecord[]> {
  const options = parseOptions(given, PARSERS);
  return withNotices(options.onNotice, async () => {
    if (options.repair) {
      refuseWithRepair(options);
      const { repairsFor } = await import('@benchpipe/prompts/repair/repairs');
      const repairs = await repairsFor(recordsIn(input));
      return options.text ? repairTexts(repairs) : shapedLike([], repairs);
    }
    if (typeof input !== 'string') throw new InputError('name a suite, or give records with { repair: true }');
    return options.text ? promptText(input, options) : shapedLike([], [...(await promptRecords(input, options))]);
  });
}
