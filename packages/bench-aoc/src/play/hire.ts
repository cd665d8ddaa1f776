import { type Hire, Refusal, settleTerms } from '@benchpipe/agents';
import { InputError } from '@benchpipe/io';
import type { Rules } from '../setup/rules.ts';

export function hireOf({ agent, thinking, price, limitGiven }: Rules, model: string): Hire {
  return { agent, model, effort: thinking, price, limitGiven };
}

/** Throws unless every one of `models` may start, so that no race begins with some of them refused. */
export async function refuseUnfit(rules: Rules, models: string[]): Promise<void> {
  for (const model of models) {
    await settleTerms(hireOf(rules, model)).catch((error: unknown) => {
      throw error instanceof Refusal ? new InputError(error.message) : error;
    });
  }
}
