// What a play script concludes, written into the step of that moment.
import { note, sendSteps, stepNow } from '@benchpipe/page/log/log';
import type { Play } from '../api.ts';
import type { ScriptNotes } from '../notes.ts';

const LONGEST_EVIDENCE = 300;

/** `mayRule` is told of any mistake in a call, and says whether the call is to be noted. */
export function rulings(mayRule: (mistake?: string) => boolean): Pick<Play, 'check' | 'unknown' | 'metric'> {
  const noted = (): Partial<ScriptNotes> => stepNow().saw ?? {};
  const keep = (facts: Partial<ScriptNotes>): void => {
    note(facts);
    sendSteps();
  };
  const rule = (id: string, holds: boolean | undefined, said: unknown): void => {
    const evidence = String(said).replace(/\s+/g, ' ').slice(0, LONGEST_EVIDENCE);
    keep({ ruled: { checks: [...(noted().ruled?.checks ?? []), { id, holds, evidence }] } });
  };
  return {
    check(id, holds, evidence) {
      const isRight = typeof id === 'string' && typeof holds === 'boolean';
      if (mayRule(isRight ? undefined : `gave check ${JSON.stringify(id)} ${wrong(holds, 'true or false')}`))
        rule(id, holds, evidence ?? `the play script found that it ${holds ? 'holds' : 'does not hold'}`);
    },
    unknown(id, reason) {
      if (mayRule(typeof id === 'string' ? undefined : `gave unknown ${wrong(id, 'the id of a check')}`))
        rule(id, undefined, reason ?? 'the play script could not tell');
    },
    metric(name, value) {
      const isRight = typeof name === 'string' && Number.isFinite(value);
      if (mayRule(isRight ? undefined : `gave metric ${JSON.stringify(name)} ${wrong(value, 'a number')}`))
        keep({ measured: { metrics: { ...noted().measured?.metrics, [name]: value } } });
    },
  };
}

function wrong(value: unknown, wanted: string): string {
  if (value instanceof Promise) return 'a promise, which it must await';
  return `the value ${typeof value === 'number' ? value : JSON.stringify(value)}, not ${wanted}`;
}
