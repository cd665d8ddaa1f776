import type { Json } from '../home/files.ts';
import type { Usage } from './usage.ts';

/** What one line of an agent's output tells us. */
export interface Report {
  /** Used since the last report. */
  usage?: Usage;
  /**
   * Where an agent tells of the same usage twice. A `total` replaces the estimates before it, and a `fallback` counts only
   * where there is no estimate.
   */
  tally?: 'estimate' | 'total' | 'fallback';
  /** Where the conversation stands, if this changes it. An agent may retry after `failed`. */
  state?: 'working' | 'finished' | 'truncated' | 'failed';
  /** The reply, or with `failed` the reason. */
  text?: string;
  activity?: string;
  /** When the request for this response was sent, in milliseconds since 1970. */
  askedAt?: number;
  /** The usage is a tool's, whose model may have another price. */
  isNested?: boolean;
  request?: Request;
  /** A command that the model gave was run, whatever came of it, or could not be started. */
  shell?: 'ran' | { problem: string };
  /** The agent's id for the conversation. */
  conversation?: string;
}

/** What is known of a request to the model. */
export interface Request {
  /** Absent where the request says nothing of it. */
  effort?: string;
  maxTokens?: number;
  /** It is the money left that set `maxTokens`. */
  byCost?: boolean;
}

export const EMPTY_RESPONSE = 'it sent an empty response, with no usage';

/** Reads an agent's events in order. It may throw on one of another shape than it expects. */
export type Reader = (event: Json) => Report | undefined;

/** What a line of output tells `reader`. A line that is not a JSON object is the event `{ line }`. */
export function reportIn(line: string, reader: Reader): Report | undefined {
  try {
    return reader(eventIn(line) ?? { line });
  } catch {
    return undefined;
  }
}

export function eventIn(line: string): Json | undefined {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

export function amount(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

export function sum(...values: unknown[]): number {
  return values.reduce<number>((total, value) => total + (amount(value) ?? 0), 0);
}

export function words(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
