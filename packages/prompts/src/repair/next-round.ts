import { attemptHash, type BenchRecord, repairId, sha256 } from '@benchpipe/records';

type History = NonNullable<NonNullable<BenchRecord['prompt']>['history']>;

/** The record that asks `parent`'s model to mend it. It has no batch, so it is never a missing run. */
export function nextRound(parent: BenchRecord, report: string): BenchRecord {
  const {
    attempt,
    checks: _c,
    metrics: _m,
    play: _p,
    plays: _ps,
    libraries: _l,
    verifiers: _v,
    score: _s,
    batch: _b,
    ...asked
  } = parent;
  const { endpoint, agent, workspace } = attempt ?? {};
  return {
    ...asked,
    id: repairId(parent),
    round: (parent.round ?? 1) + 1,
    parent: parent.id,
    mends: { attempt: attemptHash(parent), endpoint, agent, workspace },
    prompt: { text: report, sha256: sha256(report), system: parent.prompt?.system, history: historyAfter(parent) },
  };
}

/** An agent keeps its own side of the conversation. A page that was saved alone has no reply round it. */
function historyAfter({ mode, prompt, attempt }: BenchRecord): History {
  const sent: History = [...(prompt?.history ?? []), { role: 'user', content: prompt?.text ?? '' }];
  if (mode !== 'reply') return sent;
  return [...sent, { role: 'assistant', content: attempt?.reply ?? `\`\`\`html\n${attempt?.html}\n\`\`\`` }];
}
