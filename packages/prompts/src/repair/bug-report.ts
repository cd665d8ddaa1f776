import { usersKeys } from '@benchpipe/agents/keys/find';
import { Keys } from '@benchpipe/agents/keys/keys';
import { plain, withoutFolders } from '@benchpipe/io';
import type { BenchRecord, Excerpt, Mode } from '@benchpipe/records';
import { suiteOf } from '@benchpipe/suites';
import type { WeightedCheck } from '@benchpipe/suites/points';
import { firstSteps, stepsUpTo } from './steps.ts';

/** A page writes much of the evidence, and the model's next answer should not have to pay for all of it. */
const LONGEST_LINE = 1000;

const REQUESTS: Partial<Record<Mode, string>> = {
  reply: 'Please fix this and keep what works. Return the whole file again, in a single `html` code fence.',
  plan: 'Please fix the plan in place, in the current folder. Write no code yet.',
  build: 'Please fix this in place, in the current folder, and keep what works.',
};

/** The next message to a model whose work has these faults. */
export function bugReport(record: BenchRecord, faults: WeightedCheck[]): string {
  const { mode, plays = [] } = record;
  const hasNoMoment = faults.some(({ at, overruled, by = 'html' }) => by === 'html' && !at && !overruled);
  const tried = hasNoMoment ? firstSteps(plays) : [];
  const blocks = [
    [
      `I ${mode === 'plan' ? 'read your plan' : 'tried what you made'}, and found ${faults.length === 1 ? 'a fault' : `${faults.length} faults`}.`,
    ],
    ...faults.map((fault, at) => faultLines(record, fault, at + 1)),
    tried.length > 0 ? ['How I began to play:', ...tried.map((line) => `- ${line}`)] : [],
    [REQUESTS[mode] ?? ''],
  ];
  const fitToSend = cleanerFor(record);
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(fitToSend).join('\n'))
    .join('\n\n');
}

function faultLines(record: BenchRecord, fault: WeightedCheck, number: number): string[] {
  const { id, evidence, at, code, overruled } = fault;
  const expected = suiteOf(record)?.checks.find((check) => check.id === id)?.description;
  // The script's evidence and steps tell of the pass that a person has ruled out.
  const steps = at && !overruled ? stepsUpTo(record.plays ?? [], at) : [];
  const details = [
    ...(expected ? [`Expected: ${expected}`] : []),
    `What happened: ${overruled?.reason ?? evidence}`,
    ...(steps.length > 0 ? ['The steps that led to it:', ...steps.map((line) => `- ${line}`)] : []),
    ...(code && !overruled ? ['The code there:', ...codeLines(code)] : []),
  ];
  return [`${number}. ${id}`, ...details.map((line) => `   ${line}`)];
}

function codeLines({ line, from, lines }: Excerpt): string[] {
  return lines.map((text, at) => `${from + at === line ? '>' : ' '} ${from + at} | ${text}`);
}

/** Makes a line safe to send to a provider: no key, no folder of this machine and no control code. */
function cleanerFor({ mode, attempt, route }: BenchRecord): (line: string) => string {
  const { scrubWork } = new Keys().add(usersKeys(route?.apiKeyEnv ? [route.apiKeyEnv] : []));
  const workspace = attempt?.workspace;
  return (line) => {
    const inside = workspace ? line.replaceAll(`file://${workspace}/`, '').replaceAll(`${workspace}/`, '') : line;
    const safe = scrubWork(inside);
    // What is said of a reply is about its page, where a path is the model's own.
    const letters = [...plain(mode === 'reply' ? safe : withoutFolders(safe)).trimEnd()];
    return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE).join('')}…` : letters.join('');
  };
}
