import { chooseEngine } from '@benchpipe/engines';
import { openPlayer, type PlayerOptions } from '@benchpipe/games';
import { noticeOnce } from '@benchpipe/io';
import { openLibraryFolder } from '@benchpipe/libraries';
import type { BenchRecord } from '@benchpipe/records';
import { isAlreadyJudged, type Method, withFingerprint } from './fingerprint.ts';
import type { Task } from './tasks.ts';
import { type Choices, verifyTask } from './verify.ts';

export interface VerifierOptions extends Choices, Pick<PlayerOptions, 'engine' | 'seed' | 'realTime'> {
  timeout?: number;
  reuse?: boolean;
  /** The folder that libraries are fetched into and served from. */
  libraries?: string;
}

export interface Verifier {
  /** `isKept` says that `reuse` spared the page its play. */
  verify: (task: Task) => Promise<{ record: BenchRecord; isKept: boolean }>;
  close: () => Promise<void>;
}

/** Plays any number of pages, with engines that live until it is closed. */
export async function openVerifier(options: VerifierOptions): Promise<Verifier> {
  const libraries = options.libraries === undefined ? undefined : openLibraryFolder(options.libraries);
  const games = await openPlayer({ ...options, libraries, timeoutMs: options.timeout });
  // Making an engine starts no browser. Opening a page does.
  const engine = (await chooseEngine(options.engine ?? 'auto'))().name;
  const method: Method = { ...options, seed: options.seed ?? 1, engine, libraries };
  return {
    async verify(task) {
      if (libraries && task.page && !task.allowsLibraries)
        noticeOnce(`the suite ${task.suite?.name} forbids libraries, so its pages get none`);
      // The score goes as it does from a record that is played, so that all come out alike.
      if (options.reuse && (await isAlreadyJudged(task, method)))
        return { record: { ...task.record, score: undefined }, isKept: true };
      return { record: await withFingerprint(await verifyTask(task, games, options), task, method), isKept: false };
    },
    close: () => games.close(),
  };
}
