import { type BenchRecord, sha256 } from '@benchpipe/records';
import { groupBy } from './collections.ts';
import type { Run } from './run.ts';

/**
 * What must be the same for runs to be pooled. A missing entry agrees with any value: an answer with no page in it met
 * no engine, yet belongs with the model's other tries.
 */
export type Conditions = Record<string, string>;

const HASHED = /(prompt|definition)$/;
const HASH_SHOWN = 8;
const LONGEST_AGENT = 24;
const EFFORT_ASKED = 'effort asked';

export function conditionsOf(record: BenchRecord): Conditions {
  const { attempt, prompt, mode, definition, verifiers = {} } = record;
  // An attempt that ended badly may have had no chance to say what it ran under.
  const unstated = (value: string): string | undefined => (attempt && attempt.status !== 'ok' ? undefined : value);
  const asked = record.source === undefined;
  const stated: Record<string, string | undefined> = {
    [`${mode} prompt`]: prompt?.sha256 ?? (prompt?.text === undefined ? unstated('none') : sha256(prompt.text)),
    effort: attempt?.effort ?? record.effort ?? (asked ? unstated('default') : undefined),
    [EFFORT_ASKED]: asked ? (record.effort ?? 'default') : undefined,
    agent: attempt?.agent && agentName(attempt.agent),
    endpoint: attempt?.endpoint,
    definition: definition && sha256(JSON.stringify(definition)),
  };
  for (const [by, { engine, version, realTime, error }] of Object.entries(verifiers)) {
    if (error) continue;
    stated[by === 'html' ? 'engine' : `${by} engine`] = engine && (realTime ? `${engine} in real time` : engine);
    stated[`${by} verifier`] = version;
  }
  const conditions: Conditions = {};
  for (const [name, value] of Object.entries(stated)) if (value !== undefined) conditions[name] = value;
  return conditions;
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
  const effortSaid = names.includes('effort') && 'effort' in conditions;
  return Object.entries(conditions)
    .filter(([name]) => names.includes(name) && !(effortSaid && name === EFFORT_ASKED))
    .map(([name, value]) => `${name.replace(/^reply /, '')} ${HASHED.test(name) ? value.slice(0, HASH_SHOWN) : value}`)
    .join(', ');
}

/** An agent's command can run to lines. The hash keeps two that start alike apart. */
function agentName(command: string): string {
  if (command.length <= LONGEST_AGENT) return command;
  return `${command.slice(0, LONGEST_AGENT)}… ${sha256(command).slice(0, HASH_SHOWN)}`;
}

function size(conditions: Conditions): number {
  return Object.keys(conditions).length;
}
