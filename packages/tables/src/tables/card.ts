import { formatCost, formatSeconds } from '@benchpipe/io';
import type { BoardResult, Tokens } from '@benchpipe/records';
import { ROW_MAX, RUBRIC_ROWS, RUBRIC_TITLES, type WeightedCheck } from '@benchpipe/suites/points';
import { afterRepair } from '../model/repairs.ts';
import type { Row, Section } from '../model/report.ts';
import { type CostBasis, overruledIn, type Run } from '../model/run.ts';
import { COST_TITLES, counted, describeResult, formatNumber, formatScore, STATUS_WORDS } from './words.ts';

/** One run in words, the same for markdown and the page. */
export interface Card {
  /** Which of the row's runs it is. Empty when there is only one. */
  which: string;
  result: string;
  /** The result that its later rounds ended on. */
  afterRepair?: string;
  bugReport?: string;
  sentence: string;
  facts: [name: string, value: string][];
  checks: WeightedCheck[];
}

const METRIC_TITLES = {
  bestScore: 'Best score',
  coinsStart: 'Coins at start',
  coinsPeak: 'Coins at peak',
  coinsEnd: 'Coins at end',
  coinsEarned: 'Earned in all',
};

export const PLAN_WORDS = {
  own: "the model's own",
  reference: 'the reference',
  named: 'named by a person',
  preset: 'a preset',
};

export function cardOf(run: Run, row: Row, section: Section, cost: CostBasis): Card {
  const { subject, seconds, costUsd, tokens, board, result } = run;
  const { effort, temperature, agent, setup, engine } = subject.conditions;
  const final = afterRepair(run);
  const facts: [string, string | undefined][] = [
    ...metricFacts(run),
    ...RUBRIC_ROWS.map((name): [string, string | undefined] => {
      const rowPoints = result.score?.rubric?.[name];
      const text = rowPoints && formatScore({ ...rowPoints, max: ROW_MAX });
      return [RUBRIC_TITLES[name], rowPoints?.overridden ? `${text}, set by a person` : text];
    }),
    ...(board ? boardFacts(board) : []),
    ['Time', seconds === undefined ? undefined : `${formatSeconds(seconds)}${run.slept ? ', not comparable' : ''}`],
    [COST_TITLES[cost], costUsd === undefined ? undefined : formatCost(costUsd)],
    ...(tokens ? tokenFacts(tokens) : []),
    ['Effort', effort],
    ['Temperature', temperature],
    ['Maker', makerOf(row)],
    ['Agent', agent],
    ['Setup', setup],
    ['Engine', engine],
    ['Page', run.detail?.pageHash],
  ];
  return {
    which: whichRun(run, row, section),
    result: describeResult(run),
    afterRepair: final === run ? undefined : describeResult(final),
    bugReport: run.detail?.bugReport,
    sentence: sentenceFor(run),
    facts: facts.filter((fact): fact is [string, string] => Boolean(fact[1])),
    checks: run.detail?.checks ?? [],
  };
}

/** An id such as `acme/fast-1` names its maker. */
function makerOf({ subject }: Row): string | undefined {
  return subject.maker ?? /^([^/]+)\/./.exec(subject.model)?.[1];
}

export function whichRun({ subject, trial, round }: Run, { runs }: Row, { kind, tasks }: Section): string {
  // The runs of a task are sorted, so the first and the last tell whether there are several.
  const [first, last] = [runs[0], runs.at(-1)];
  const rounds = tasks ? runs.some((run) => run.subject.tag !== subject.tag) : first?.subject.tag !== last?.subject.tag;
  const trials = tasks ? runs.some((run) => run.trial > 1) : trial > 1 || last?.trial !== 1;
  return [
    (kind === 'tournament' || tasks) && subject.task,
    kind === 'rubric' && subject.mode,
    rounds && subject.tag,
    (rounds || trials) && `trial ${trial}`,
    round && `round ${round}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function sentenceFor(run: Run): string {
  const { result, reason, detail } = run;
  const because = (words: string): string => (reason ? `${words}: ${reason}` : `${words}.`);
  if (result.status !== 'ok') return because(STATUS_WORDS[result.status]);
  if (result.outcome === 'error') return because('The verifier could not run');
  if (result.outcome === 'unverified') return 'Nobody has verified this run.';
  const overruled = overruledIn(run).map(({ check }) => check);
  const told = detail?.summary || sentenceFromChecks(result);
  // The summary is the script's, and may tell of the very fault that a person has ruled out.
  return overruled.length > 0
    ? `A person overruled ${overruled.join(', ')}. ${detail?.summary ? 'The script said: ' : ''}${told}`
    : told;
}

function sentenceFromChecks(result: Run['result']): string {
  const named = (status: WeightedCheck['status']): string =>
    result.checks
      .filter((check) => check.weight > 0 && check.status === status)
      .map(({ id }) => id)
      .join(', ');
  if (named('fail')) return `It failed ${named('fail')}.`;
  if (named('unknown')) return `Nothing failed, but the verifier could not judge ${named('unknown')}.`;
  return result.outcome === 'pass' ? 'Every scored check passed.' : '';
}

function metricFacts({ metrics = {}, subject }: Run): [string, string][] {
  const columns = subject.suite?.columns?.map(({ metric, title }) => [metric, title] as const) ?? [];
  const titles = new Map([...columns, ...Object.entries(METRIC_TITLES)]);
  const names = new Set([...Object.keys(METRIC_TITLES), ...Object.keys(metrics)]);
  return [...names].flatMap((name) => {
    const value = metrics[name];
    return value === undefined ? [] : [[titles.get(name) ?? name, formatNumber(value)]];
  });
}

function boardFacts(board: BoardResult): [string, string | undefined][] {
  const { plan, tasks, complete, convergeSeconds, retries, quarantines, finalTest, fault } = board;
  return [
    ['Plan', plan && PLAN_WORDS[plan]],
    ['Complete', `${complete} of ${counted(tasks, 'task')}`],
    ['Time to converge', convergeSeconds === undefined ? undefined : formatSeconds(convergeSeconds)],
    ['Retries', formatNumber(retries)],
    ['Quarantines', formatNumber(quarantines)],
    ['Final test', finalTest],
    ['Planted fault', fault && `${fault.taskId}, ${fault.mended ? 'mended' : 'not mended'}`],
  ];
}

function tokenFacts({ input, output, reasoning }: Tokens): [string, string | undefined][] {
  const shown = (count?: number): string | undefined => (count === undefined ? undefined : formatNumber(count));
  return [
    ['Tokens in', shown(input)],
    ['Tokens out', shown(output)],
    ['Of them thinking', shown(reasoning || undefined)],
  ];
}
