import { forEachConcurrently, print } from '@benchpipe/cli';
import { readArguments, readRecords, writeRecord } from '@benchpipe/cli/records';
import { exitForVerdicts, formatVerdicts } from '@benchpipe/cli/verdicts';
import { notice } from '@benchpipe/io';
import type { Suite } from '@benchpipe/records';
import { loadSuite } from '@benchpipe/suites';
import { fileTask, problemWith, recordTask, type Task } from '@benchpipe/verifiers/html/tasks';
import { openVerifier, type VerifierOptions } from '@benchpipe/verifiers/html/verifier';
import { formatSteps } from './steps.ts';

export interface Flags extends VerifierOptions {
  suite?: string;
  dir: string;
  jobs: number;
  fail: boolean;
  steps?: boolean;
  forPeople: boolean;
}

const KINDS: Record<string, string> = {
  arcade: 'an arcade game',
  idle: 'an idle game',
  memory: 'a memory game',
  reaction: 'a reaction game',
  smoke: 'no known game, so it gets the smoke checks',
};

export async function verifyAll(files: string[], flags: Flags): Promise<void> {
  const suite = flags.suite === undefined ? undefined : await loadSuite(flags.suite);
  const verifier = await openVerifier(flags);
  let kept = 0;
  try {
    await forEachConcurrently(
      files.length > 0 ? readArguments(files, (file) => fileTask(file, suite)) : recordTasks(flags.dir, suite),
      flags.jobs,
      async (task) => {
        const { record, isKept } = await verifier.verify(task);
        if (isKept) kept++;
        const { player = '', engine } = record.verifiers?.html ?? {};
        const guessed = (flags.player ?? task.suite?.player ?? 'auto') === 'auto' && KINDS[player];
        if (guessed && !flags.forPeople) notice(`${record.source ?? record.model}: ${guessed}`);
        const how = [guessed, engine && `played in ${engine}`].filter(Boolean).join('; ');
        await (flags.forPeople
          ? print((flags.steps ? formatSteps(record) : '') + formatVerdicts(record, how))
          : writeRecord(record));
        if (files.length > 0 && flags.fail) exitForVerdicts(record);
      },
    );
    if (flags.reuse) notice(`kept the checks of ${kept === 1 ? '1 record' : `${kept} records`}`);
  } finally {
    await verifier.close();
  }
}

async function* recordTasks(store: string, suite?: Suite): AsyncGenerator<Task> {
  for await (const record of readRecords([], (record) => problemWith(record, suite)))
    yield recordTask(record, store, suite);
}
