import { forEachConcurrently, print } from '@benchpipe/cli';
import { writeRecord } from '@benchpipe/cli/records';
import { exitForVerdicts, formatVerdicts } from '@benchpipe/cli/verdicts';
import { chooseEngine } from '@benchpipe/engines';
import { openPlayer, type PlayerOptions } from '@benchpipe/games';
import { notice } from '@benchpipe/io';
import { loadSuite } from '@benchpipe/suites';
import { isAlreadyJudged, type Method, withFingerprint } from './fingerprint.ts';
import { formatSteps } from './steps.ts';
import { fileTasks, recordTasks } from './tasks.ts';
import { type Choices, verifyTask } from './verify.ts';

export interface Flags extends Choices, Pick<PlayerOptions, 'engine' | 'seed' | 'realTime'> {
  suite?: string;
  timeout?: number;
  dir: string;
  jobs: number;
  fail: boolean;
  steps?: boolean;
  reuse?: boolean;
  forPeople: boolean;
}

const KINDS: Record<string, string> = {
  idle: 'an idle game',
  memory: 'a memory game',
  reaction: 'a reaction game',
  smoke: 'no known game, so it gets the smoke checks',
};

export async function verifyAll(files: string[], flags: Flags): Promise<void> {
  const suite = flags.suite === undefined ? undefined : await loadSuite(flags.suite);
  const games = await openPlayer({ ...flags, timeoutMs: flags.timeout });
  // Making an engine starts no browser. Opening a page does.
  const method: Method = { ...flags, engine: (await chooseEngine(flags.engine ?? 'auto'))().name };
  let kept = 0;
  try {
    await forEachConcurrently(
      files.length > 0 ? fileTasks(files, suite) : recordTasks(flags.dir, suite),
      flags.jobs,
      async (task) => {
        const isKept = flags.reuse && (await isAlreadyJudged(task, method));
        if (isKept) kept++;
        // The score goes as it does from a record that is played, so that all come out alike.
        const record = isKept
          ? { ...task.record, score: undefined }
          : await withFingerprint(await verifyTask(task, games, flags), task, method);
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
    await games.close();
  }
}
