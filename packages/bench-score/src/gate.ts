import { EXIT, InputError, notice, outputClosed, raiseExit, single } from '@benchpipe/cli';
import { type BenchRecord, sha256 } from '@benchpipe/records';
import { outcomeOf } from '@benchpipe/scoring';

/** `--fail-under`: the mean share of points over the runs that were decided. */
export class Gate {
  /** By run, so that a corrected record replaces the earlier one. An undecided run has no share. */
  readonly #shares = new Map<string, number | undefined>();

  constructor(readonly threshold: number) {}

  add({ id, suite, mode, task, model, trial, source, verifiers, score }: BenchRecord): void {
    if (!score) return;
    const { engine, version } = verifiers?.html ?? {};
    const run = sha256(JSON.stringify([id, suite, mode, task, model, trial, source, engine, version]));
    // Unknowns never count against a model, so a run that also failed a check is measured on what was seen.
    const share = score.points / (score.max - (score.unknown ?? 0));
    this.#shares.set(run, outcomeOf(score) === 'undecided' ? undefined : share);
  }

  judge(): void {
    if (outputClosed.aborted) return;
    const shares = [...this.#shares.values()].filter((share) => share !== undefined);
    if (shares.length === 0) {
      notice('--fail-under has nothing to judge: no run was scored, or each has an unknown and no failure');
      raiseExit(EXIT.incomplete);
      return;
    }
    // Rounded, or three runs of 0.7 would fall short of 0.7.
    const mean = Number((shares.reduce((sum, share) => sum + share) / shares.length).toFixed(9));
    if (mean >= this.threshold) return;
    const runs = shares.length === 1 ? '1 run' : `${shares.length} runs`;
    notice(`the mean score of ${runs} is ${Math.floor(mean * 1e4 + 1e-6) / 1e4}, below --fail-under ${this.threshold}`);
    raiseExit(EXIT.failed);
  }
}

export function parseThreshold(value: unknown): number {
  const text = single('fail-under')(value).trim();
  if (text !== '' && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InputError(`--fail-under must be a number from 0 to 1 such as 0.8, got "${text}"`);
}
