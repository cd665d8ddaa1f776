import type { Mode, Suite } from '@benchpipe/records';
import type { Notes } from '@benchpipe/records/generated/notes';
import type { Change } from './baseline.ts';
import type { Conditions } from './conditions.ts';
import type { Figures } from './figures.ts';
import type { CostBasis, Run, Subject } from './run.ts';

/** All that a format may print. */
export interface Report {
  sections: Section[];
  cost: CostBasis;
  notes: Notes;
  /** The folder that `--libraries` names. */
  libraries?: string;
  /** Present with `--baseline`. */
  changes?: Change[];
  /** It goes to a terminal that shows colours. */
  colour?: boolean;
}

/** One ranking. `checks` covers one mode of a suite with all its tasks, `rubric` joins its modes, and `tournament` joins its parts. */
export interface Section {
  kind: 'checks' | 'rubric' | 'tournament';
  /** Finds the same section in a baseline. */
  key: string;
  title: string;
  suiteName: string;
  suite?: Suite;
  mode?: Mode;
  task?: string;
  /** The tasks that its rows add up: those of the suite that any of them was asked. */
  tasks?: string[];
  /** Present where its runs are repairs whose earlier rounds were not given. */
  round?: number;
  /** Its scores are those of `bench-score --strict`. */
  strict?: true;
  rows: Row[];
  /** Records that gave way to another with the same id. */
  repeats: number;
  /** Records that were printed together with these, and did not arrive. */
  missing: number;
}

/** One model's runs under one set of conditions. */
export interface Row extends Figures {
  subject: Subject;
  name: string;
  /** The subject's, fit to be published. */
  source?: string;
  /** The conditions that set it apart from other rows of the section. */
  setup: string;
  /** The name, and the setup too where another row has the same name. */
  title: string;
  conditions: Conditions;
  runs: Run[];
  /** Present in every row of a section that has a repair. */
  repaired?: Repaired;
  /** By the points that were shown. Absent when no check was decided. */
  rank?: number;
  /** Present where its unknowns could lift it. */
  bestRank?: number;
  /** Chance could explain the gap to the row that is ranked just before it. */
  tooClose?: boolean;
  /** Present with `--baseline`. */
  movement?: Movement;
}

/** What came of a row's repairs. */
export interface Repaired extends Pick<Figures, 'score' | 'counts'> {
  /** The round of each run that `score` counts. */
  runs: Run[];
  repairs: Run[];
  /** Of all the repairs together. */
  costUsd?: number;
}

/** A row's rank against its rank in the baseline. */
export interface Movement {
  /** Absent for a row that the baseline lacks. */
  from?: Pick<Row, 'rank' | 'bestRank'>;
  /** Gained, or below 0 lost. Absent where either side has no rank, or a range of them. */
  places?: number;
}
