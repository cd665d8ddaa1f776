import { type Attempt, type BenchRecord, canonicalJson, firstPromptOf, isRepair, sha256 } from '@benchpipe/records';
import { promptFor, suiteOf, tasksOf } from '@benchpipe/suites';
import { groupBy } from './collections.ts';
import { agentLabel } from './publishable.ts';
import type { Run } from './run.ts';

/**
 * What must be the same for runs to be pooled. A missing entry agrees with any value: an answer with no page in it met
 * no engine, yet belongs with the model's other tries.
 */
export type Conditions = Record<string, string>;

const HASHED = /(prompt|definition)$/;
const HASH_SHOWN = 8;
const [OWN_SETUP, NO_SANDBOX] = ['--own-setup', '--no-sandbox'];
const EFFORT_ASKED = 'effort asked';

export function conditionsOf(record: BenchRecord): Conditions {
  const { attempt, prompt, definition, verifiers = {} } = record;
  // An attempt that ended badly may have had no chance to say what it ran under.
  const unstated = (value: string): string | undefined => (attempt && attempt.status !== 'ok' ? undefined : value);
  const asked = record.source === undefined;
  const stated: Record<string, string | undefined> = {
    wording: wordingOf(record),
    [promptCondition(record)]: promptHashOf(record) ?? unstated('none'),
    effort: attempt?.effort ?? (asked || record.effort ? unstated(record.effort ?? 'default') : undefined),
    [EFFORT_ASKED]: asked ? (record.effort ?? 'default') : undefined,
    // Empty, not missing: a run without one must not join the row of those that had one.
    'system prompt': prompt?.system === undefined ? '' : sha256(prompt.system),
    temperature: String(record.temperature ?? ''),
    agent: attempt?.agent && agentLabel(attempt.agent),
    setup: attempt && setupOf(attempt),
    endpoint: attempt?.endpoint,
    definition: definition && sha256(canonicalJson(definition)),
  };
  for (const [by, { engine, version, realTime, error }] of Object.entries(verifiers).sort(([a], [b]) =>
    a < b ? -1 : 1,
  )) {
    if (error) continue;
    stated[by === 'html' ? 'engine' : `${by} engine`] = engine && (realTime ? `${engine} in real time` : engine);
    stated[`${by} verifier`] = version;
  }
  const conditions: Conditions = {};
  for (const [name, value] of Object.entries(stated)) if (value !== undefined) conditions[name] = value;
  return conditions;
}

/** Each task has a prompt of its own, which says nothing against pooling it with the others. */
export function promptCondition({ mode, task }: Pick<BenchRecord, 'mode' | 'task'>): string {
  return [mode, task, 'prompt'].filter(Boolean).join(' ');
}

/** A repair's own prompt is its bug report, which no two runs share. */
function promptHashOf(record: BenchRecord): string | undefined {
  if (isRepair(record) && !record.prompt?.history) return undefined;
  const text = firstPromptOf(record);
  return (isRepair(record) ? undefined : record.prompt?.sha256) ?? (text === undefined ? undefined : sha256(text));
}

/** Keeps a task that was asked in other words out of the row of those that were asked in the suite's. */
function wordingOf(record: BenchRecord): string | undefined {
  const { mode, task = '' } = record;
  const text = firstPromptOf(record);
  const suite = suiteOf(record);
  if (!suite || !tasksOf(suite).includes(task) || text === undefined) return undefined;
  return text === promptFor(suite, mode, task) ? '' : 'changed';
}

/** Sorts one model's runs into groups that agree. A run that fits several groups is in each, and order is kept. */
export function groupAlike(runs: Run[]): { conditions: Conditions; runs: Run[] }[] {
  const subjects = [...new Set(runs.map(({ subject }) => subject))];
  const fullestFirst = subjects
    .map(({ conditions }) => conditions)
    .sort((a, b) => size(b) - size(a) || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const groups: Conditions[] = [];
  for (const conditions of fullestFirst) {
    const fitting = groups.filter((group) => differences(group, conditions).length === 0);
    if (fitting.length === 0) groups.push({ ...conditions });
    for (const group of fitting) Object.assign(group, conditions);
  }
  const bySubject = groupBy([...runs.entries()], ([, run]) => run.subject);
  return groups.map((conditions) => ({
    conditions,
    runs: subjects
      .filter((subject) => differences(conditions, subject.conditions).length === 0)
      .flatMap((subject) => bySubject.get(subject) ?? [])
      .sort(([a], [b]) => a - b)
      .map(([, run]) => run),
  }));
}

/** The conditions that both state, and state differently. */
export function differences(a: Conditions, b: Conditions): string[] {
  return Object.keys(a).filter((name) => name in b && a[name] !== b[name]);
}

/** The conditions that are not the same throughout. */
export function varying(all: Conditions[]): string[] {
  const byName = groupBy(all.flatMap(Object.entries), ([name]) => name);
  return [...byName].filter(([, stated]) => stated.some(([, value]) => value !== stated[0]?.[1])).map(([name]) => name);
}

/** `effort high, engine jsdom`. */
export function describeConditions(conditions: Conditions, names: string[]): string {
  const effortSaid =
    names.includes('effort') &&
    'effort' in conditions &&
    [conditions.effort, 'default'].includes(conditions[EFFORT_ASKED] ?? 'default');
  return Object.entries(conditions)
    .filter(([name]) => names.includes(name) && !(effortSaid && name === EFFORT_ASKED) && conditions[name] !== '')
    .map(([name, value]) =>
      name === 'setup'
        ? value
        : `${name.replace(/^reply /, '')} ${HASHED.test(name) ? value.slice(0, HASH_SHOWN) : value}`,
    )
    .join(', ');
}

/** The set-up of runs that make one row although theirs differ, as a tournament's parts do: every flag that any had. */
export function joinedSetup(all: Conditions[]): string {
  return [OWN_SETUP, NO_SANDBOX].filter((flag) => all.some(({ setup }) => setup?.includes(flag))).join(', ');
}

/** An agent's run that does not say was stored by 0.1.0, which gave every agent the user's own set-up. */
function setupOf({ agent, ownSetup = true, sandbox = true }: Attempt): string | undefined {
  if (agent === undefined) return undefined;
  return [ownSetup && OWN_SETUP, !sandbox && NO_SANDBOX].filter(Boolean).join(', ');
}

function size(conditions: Conditions): number {
  return Object.keys(conditions).length;
}
