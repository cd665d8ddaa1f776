// The rules for servers that cost nothing, or may not.
import type { Tokens } from '@benchpipe/records';
import { isFree, type Price } from './price.ts';

export interface Server {
  /** It is on this machine. */
  isLocal: boolean;
  price?: Price;
}

const SMALL_CONTEXTS = [2048, 4096, 8192];
/** Servers count a token more or less at the edge. */
const NEARLY = 0.98;

export const CONTEXT_REMEDY =
  "raise the server's context to 32,768 tokens or more (OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama.cpp), and run the command again";

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** Why a model with no known price may not run. `mayBeFree` is true of a server on this machine and of a user's command. */
export function unpricedProblem(model: string, mayBeFree: boolean, limitGiven: boolean): string | undefined {
  if (mayBeFree && !limitGiven) return undefined;
  return `no price is known for ${model}, so a limit on its cost could not hold: give --price IN,OUT (US dollars a million tokens) or --price free`;
}

/**
 * Whether an answer that ran out of tokens was stopped by a context too small for any game, rather than by `cap`.
 * A local server that charges may be a gateway to a hosted model, so it must have stopped at the size of a context.
 */
export function isSmallContext({ isLocal, price }: Server, { input = 0, output = 0 }: Tokens, cap = Infinity): boolean {
  const total = input + output;
  if (total > Math.max(...SMALL_CONTEXTS) || output >= cap * NEARLY) return false;
  if (!price || isFree(price)) return isLocal || isFree(price);
  return isLocal && SMALL_CONTEXTS.some((size) => total <= size && total >= size * NEARLY);
}
