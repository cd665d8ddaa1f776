import { attemptHash, type BenchRecord, repairId, sha256, withoutResults } from '@benchpipe/records';

type History = NonNullable<NonNullable<BenchRecord['prompt']>['history']>;

/** The record that asks `parent`'s model to mend it. It has no batch, so it is never a missing run. */
export function nextRound(parent: BenchRecord, report: string): BenchRecord {
  const { attempt, batch: _, ...asked } = withoutResults(parent);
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
