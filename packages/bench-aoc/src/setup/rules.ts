import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Agent, type AgentFlags, agentName, chooseAgent, scrubber, THINKING_LEVELS } from '@benchpipe/agents';
import { DEFAULT_MAX_COST_USD } from '@benchpipe/cli';
import { InputError } from '@benchpipe/io';
import type { Price } from '@benchpipe/prices';
import type { Keyboard } from '../console/keyboard.ts';
import { lastDay, parseDays } from '../tasks.ts';
import { chooseModels } from './models.ts';
import { puzzleDays } from './puzzles.ts';

export interface Flags extends AgentFlags {
  model?: string[];
  inputs?: string;
  puzzles?: string;
  days?: string;
  eject: string;
  correct?: string;
  timeout: number;
  maxCost?: number;
  price?: Price;
  stagger: number;
  headless: boolean;
  json: boolean;
}

/** The command line, checked and completed. Paths are absolute. */
export interface Rules {
  year: number;
  language: string;
  thinking?: string;
  models: string[];
  agent: Agent;
  agentName: string;
  dir: string;
  inputs: string;
  puzzles?: string;
  days: number[];
  eject: (typeof EJECT)[number];
  correction?: { task: string; answer: string };
  timeoutMs: number;
  maxCostUsd: number;
  limitGiven: boolean;
  price?: Price;
  staggerMs: number;
  /** Someone is there to type `done`, and to fetch a missing input. */
  attended: boolean;
  windows: boolean;
  /** Stdout takes rankings and grids, not records. */
  forPerson: boolean;
}

const EJECT = ['ask', 'auto', 'never'] as const;

export async function settleRules(args: string[], flags: Flags, keyboard: Keyboard): Promise<Rules> {
  const eject = EJECT.find((policy) => policy === flags.eject.toLowerCase());
  if (!eject) throw new InputError(`--eject must be one of ${EJECT.join(', ')}, got "${flags.eject}"`);
  const correction = flags.correct === undefined ? undefined : parseCorrection(flags.correct);
  const attended = flags.puzzles === undefined || (eject === 'ask' && keyboard.isTerminal);
  const { year, language, thinking } = await completeArguments(args, attended ? keyboard : undefined);
  const agent = chooseAgent(flags);

  const puzzles = flags.puzzles === undefined ? undefined : resolve(flags.puzzles);
  const asked = parseDays(flags.days ?? `1-${lastDay(year)}`, year);
  const offered = puzzles ? puzzleDays(puzzles, asked) : asked;
  return {
    ...{ year, language, thinking, agent, puzzles, eject, correction, attended },
    models: await chooseModels(flags.model, agent),
    agentName: scrubber({ agent })(agentName(agent)),
    dir: process.cwd(),
    inputs: resolve(flags.inputs ?? join(homedir(), 'benchmark/aoc-inputs', String(year), 'inputs')),
    days: flags.days === undefined ? offered : asked,
    timeoutMs: flags.timeout,
    maxCostUsd: flags.maxCost ?? DEFAULT_MAX_COST_USD,
    limitGiven: flags.maxCost !== undefined,
    price: flags.price,
    staggerMs: flags.stagger,
    // Under cron there is nobody to watch.
    windows: !flags.headless && (attended || keyboard.isTerminal || Boolean(process.env.TMUX)),
    forPerson: Boolean(process.stdout.isTTY) && !flags.json,
  };
}

type Arguments = Pick<Rules, 'year' | 'language' | 'thinking'>;

async function completeArguments(args: string[], keyboard?: Keyboard): Promise<Arguments> {
  const settle = async (
    given: string | undefined,
    name: string,
    pattern: RegExp,
    expected: string,
  ): Promise<string> => {
    for (let value = given?.trim(); ; value = undefined) {
      const missing = `${name} is missing: give it as in "bench-aoc 2025 Haskell high"`;
      value ??= await keyboard?.ask(`${name} (${expected})? `, missing);
      if (value === undefined) throw new InputError(missing);
      if (pattern.test(value)) return value;
      if (given !== undefined) throw new InputError(`${name} must be ${expected}, got "${given}"`);
    }
  };
  const year = await settle(args[0], 'YEAR', /^\d{4}$/, 'four digits, such as 2025');
  const language = await settle(args[1], 'LANGUAGE', /\S/, 'a name such as Haskell');
  // A script that names the other two has left the level to the agent.
  if (args.length === 2 && !keyboard?.isTerminal) return { year: Number(year), language };
  const levels = new RegExp(`^(${THINKING_LEVELS.join('|')})$`, 'i');
  const thinking = await settle(args[2], 'THINKING', levels, `one of ${THINKING_LEVELS.join(', ')}`);
  return { year: Number(year), language, thinking: thinking.toLowerCase() };
}

function parseCorrection(text: string): Rules['correction'] {
  const [, task, answer] = /^\s*(D\d+P[12])\s*=\s*(\S.*)$/is.exec(text) ?? [];
  if (!task || !answer) throw new InputError(`--correct must be a part and its answer, such as D1P2=42, got "${text}"`);
  return { task: task.toUpperCase(), answer: answer.trim() };
}
