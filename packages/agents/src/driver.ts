// The shape that each agent's folder fills in.
import type { Server } from '@benchpipe/prices';
import type { Command } from '@benchpipe/processes';
import type { Furnish, Home } from './home/home.ts';
import type { Reader } from './output/reports.ts';
import type { Hire, Turn } from './types.ts';

export interface Driver {
  /** What it would run, found without paying. It throws a Refusal where the agent cannot run that. */
  terms: (hire: Hire) => Promise<Terms>;
  furnish: Furnish;
  start: (turn: Turn, terms: Terms, home: Home) => Promise<Start>;
  /** A new one for each turn. */
  reader: () => Reader;
  /** The keys in the user's own files for it. */
  storedKeys?: () => string[];
}

export interface Terms extends Server {
  /** The model's full name. */
  model: string;
  /** The effort that it will send, where that is known before it starts. */
  effort?: string;
}

export interface Start {
  command: Command;
  /** For stdin, which is then closed. As an argument, a prompt that is long or starts with - would be refused or misread. */
  input?: string;
  env?: Record<string, string>;
  /** Where it reserves money before each request, if it can. */
  reservesIn?: string;
  /** Files that tell what its output does not. They go to the reader, and not to the transcript. */
  logs?: () => string[];
  /** Called once the agent is dead, with the id that it gave its conversation. */
  saveConversation?: (id: string) => Promise<void>;
}

/** The agent may not start. Nothing has been paid, and the message names the remedy. */
export class Refusal extends Error {}
