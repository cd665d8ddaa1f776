import { Batches, type BenchRecord, isRepair, sha256 } from '@benchpipe/records';

/** The least and the most that a run's share of the points can be. */
type Bounds = [least: number, most: number];

/** Why the gate was not passed. */
export interface Miss {
  isDecided: boolean;
  message: string;
}

const UNSEEN: Bounds = [0, 1];

/** `--fail-under`. It passes or fails only if it would however the unknown checks, errors and missing runs turned out. */
export class Gate {
  readonly #threshold: number;
  readonly #batches?: Batches;
  /** By run and then by what judged it, so that a corrected record replaces the earlier one, and a score an error. */
  readonly #runs = new Map<string, Map<string, Bounds>>();

  constructor(threshold: number, isPartial = false) {
    this.#threshold = threshold;
    this.#batches = isPartial ? undefined : new Batches();
  }

  add(record: BenchRecord): void {
    if (isRepair(record)) return;
    const { id, suite, mode, task, model, trial, source, route, verifiers, score } = record;
    this.#batches?.add(record);
    const run = sha256(JSON.stringify([id, suite, mode, task, model, trial, source, route?.baseUrl]));
    const scores = this.#runs.get(run) ?? new Map<string, Bounds>();
    this.#runs.set(run, scores);
    if (!score) return;
    const { points, max, unknown = 0 } = score;
    const { engine, version } = verifiers?.html ?? {};
    scores.set(`${engine} ${version}`, [points / max, (points + unknown) / max]);
  }

  judge(): Miss | undefined {
    const arrived = [...this.#runs.values()].flatMap((scores) => (scores.size > 0 ? [...scores.values()] : [UNSEEN]));
    const missing = this.#batches?.missing() ?? 0;
    const count = arrived.length + missing;
    if (count === 0) return this.#undecided('has nothing to judge: there are no records, or only repairs');
    // Rounded, or three runs of 0.7 would fall short of 0.7.
    const mean = (side: 0 | 1): number =>
      Number((arrived.reduce((sum, bounds) => sum + bounds[side], missing * UNSEEN[side]) / count).toFixed(9));
    const [least, most] = [mean(0), mean(1)];
    if (least >= this.#threshold) return undefined;

    const shown = (share: number): number => Math.floor(share * 1e4 + 1e-6) / 1e4;
    const subject = `the mean score of ${count === 1 ? '1 run' : `${count} runs`} is`;
    if (most < this.#threshold) {
      const message = `${subject} ${least < most ? 'at most ' : ''}${shown(most)}, below --fail-under ${this.#threshold}`;
      return { isDecided: true, message };
    }
    const unseen = [
      [arrived.filter((bounds) => bounds === UNSEEN).length, 'not scored'],
      [arrived.filter((bounds) => bounds !== UNSEEN && bounds[0] < bounds[1]).length, 'with unknown checks'],
      [missing, 'missing (add --partial if the records were filtered on purpose)'],
    ].flatMap(([runs, what]) => (runs ? [`${runs} ${what}`] : []));
    return this.#undecided(
      `cannot be decided: ${subject} from ${shown(least)} to ${shown(most)}, with ${unseen.join(', ')}`,
    );
  }

  #undecided(reason: string): Miss {
    return { isDecided: false, message: `--fail-under ${this.#threshold} ${reason}` };
  }
}
