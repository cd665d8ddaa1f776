// The types of `import 'benchpipe'`. The build ships this file as it is, so it may import nothing but the record's types.
import type { BenchRecord, Suite } from '@benchpipe/records/generated/record';

export type { Attempt, BenchRecord, Check, Play, Score, Step, Suite } from '@benchpipe/records/generated/record';

/** The value of a flag that repeats. */
type Several<T> = T | readonly T[];

/** Such as `'90s'` or `'60m'`. A number is seconds. */
export type Duration = string | number;

export interface CommonOptions {
  /** Hears each line that the tool would write to stderr. */
  onNotice?: (message: string) => void;
}

export interface PromptOptions extends CommonOptions {
  model?: Several<string>;
  /** The path of a file of models. */
  models?: Several<string>;
  mode?: Several<BenchRecord['mode']>;
  task?: Several<string>;
  trials?: number;
  effort?: string;
  tag?: string;
  promptFile?: string;
  systemFile?: string;
  temperature?: number;
}

export interface RepairOptions extends CommonOptions {
  repair: true;
}

/** What model-written code may reach. */
export interface AccessOptions {
  share?: Several<string>;
  passEnv?: Several<string>;
  sandbox?: boolean;
}

export interface CollectOptions extends CommonOptions, AccessOptions {
  baseUrl?: string;
  /** The name of the variable that holds the key. */
  apiKeyEnv?: string;
  checkModels?: boolean;
  from?: string;
  dir?: string;
  jobs?: number;
  /** US dollars for one run. */
  maxCost?: number;
  /** US dollars for the whole call. */
  budget?: number;
  /** `'IN,OUT'` in US dollars a million tokens, or `'free'`. */
  price?: string;
  timeout?: Duration;
  retries?: number;
  /** Spends nothing: the worst case goes to `onNotice`, and a run that is not stored comes back without an attempt. */
  dryRun?: boolean;
  agent?: string;
  agentCommand?: string;
  ownSetup?: boolean;
  plan?: string;
  injectFault?: boolean;
  /** Does what Ctrl-C does to the tool: runs in progress are stored as `error`, and the call rejects. */
  signal?: AbortSignal;
}

export interface VerifyHtmlOptions extends CommonOptions {
  suite?: string;
  player?: Exclude<Suite['player'], 'script'>;
  engine?: 'auto' | 'chromium' | 'jsdom' | 'happy-dom';
  seed?: number;
  jobs?: number;
  timeout?: Duration;
  coins?: string;
  /** The folder that keeps what pages load from public CDNs. Without it, nothing is fetched. */
  libraries?: string;
  dir?: string;
  realTime?: boolean;
  screenshot?: boolean;
  advisory?: boolean;
  reuse?: boolean;
}

export interface VerifyFilesOptions extends CommonOptions, AccessOptions {
  suite?: string;
  mode?: 'plan' | 'build' | 'orchestrate';
  timeout?: Duration;
  jobs?: number;
  dir?: string;
}

export interface ScoreOptions extends CommonOptions {
  strict?: boolean;
  /** From 0 to 1. It throws where the tool would exit 1 or 3. */
  failUnder?: number;
  partial?: boolean;
}

export interface OverrideOptions extends ScoreOptions {
  /** The path of a file of overrides. Reading it makes the call asynchronous. */
  overrides: string;
}

export interface TableOptions extends CommonOptions {
  format?: 'text' | 'markdown' | 'csv' | 'json' | 'html' | 'junit';
  /** Earlier records, or the path of a file of them. */
  baseline?: string | readonly BenchRecord[];
  notes?: string;
  /** For `html`: the folder with the games' libraries, if it has moved since they were verified. */
  libraries?: string;
  cost?: 'billed' | 'list';
  partial?: boolean;
}

/** The prompt alone, to paste into a chat window. */
export declare function prompt(suite: string, options: PromptOptions & { text: true }): Promise<string>;
/** A record for each model, mode, task and trial. `suite` is a built-in name or the path of a suite file. */
export declare function prompt(suite: string, options: PromptOptions): Promise<BenchRecord[]>;
/** The bug reports alone. */
export declare function prompt(
  verified: Several<BenchRecord>,
  options: RepairOptions & { text: true },
): Promise<string>;
/** The next round of each run that failed a scored check. */
export declare function prompt(verified: Several<BenchRecord>, options: RepairOptions): Promise<BenchRecord[]>;

/** Asks the model or agent, and adds the attempt. A run that is in the store is not paid for again. */
export declare function collect(record: BenchRecord, options?: CollectOptions): Promise<BenchRecord>;
export declare function collect(records: readonly BenchRecord[], options?: CollectOptions): Promise<BenchRecord[]>;

/** Plays the page of a record, or the one at a path, and adds its checks. */
export declare function verifyHtml(page: string | BenchRecord, options?: VerifyHtmlOptions): Promise<BenchRecord>;
export declare function verifyHtml(
  pages: readonly (string | BenchRecord)[],
  options?: VerifyHtmlOptions,
): Promise<BenchRecord[]>;

/** Checks the files, tests and plan of a record's workspace, or of the one at a path. */
export declare function verifyFiles(work: string | BenchRecord, options?: VerifyFilesOptions): Promise<BenchRecord>;
export declare function verifyFiles(
  works: readonly (string | BenchRecord)[],
  options?: VerifyFilesOptions,
): Promise<BenchRecord[]>;

/** Adds a score. An `error`, or a run that nobody verified, gets none. */
export declare function score(record: BenchRecord, options: OverrideOptions): Promise<BenchRecord>;
export declare function score(records: readonly BenchRecord[], options: OverrideOptions): Promise<BenchRecord[]>;
export declare function score(record: BenchRecord, options?: ScoreOptions): BenchRecord;
export declare function score(records: readonly BenchRecord[], options?: ScoreOptions): BenchRecord[];

/** The ranking, as bench-table prints it into a pipe. */
export declare function table(records: Several<BenchRecord>, options?: TableOptions): Promise<string>;
