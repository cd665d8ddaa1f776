import { InputError, plain } from '@benchpipe/io';
import type { BenchRecord } from '@benchpipe/records';

const FIRST_ROUND_ONLY = [
  'model',
  'models',
  'mode',
  'task',
  'trials',
  'effort',
  'tag',
  'promptFile',
  'systemFile',
  'temperature',
];

export function refuseWithRepair(options: object): void {
  const [name] =
    Object.entries(options).find(([key, value]) => FIRST_ROUND_ONLY.includes(key) && value !== undefined) ?? [];
  if (name === undefined) return;
  const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`--${flag} cannot go with --repair, which takes it from each record`);
}

/** The bug reports, to paste into chat windows. Where there are several, each says whose it is. */
export function repairTexts(repairs: BenchRecord[]): string {
  const texts = repairs.map(({ model, task, trial, round, prompt }) => {
    const whose = plain([model, task, `trial ${trial}`, `round ${round}`].filter(Boolean).join(', '));
    return `${repairs.length > 1 ? `==> ${whose} <==\n` : ''}${prompt?.text}\n`;
  });
  return texts.join('\n');
}
