import type { Driver, Start, Terms } from '../driver.ts';
import { keepConversation } from '../home/conversation.ts';
import { askOnce } from '../home/errand.ts';
import type { Home } from '../home/home.ts';
import type { Hire, Turn } from '../types.ts';
import { nameAt, refuseEffort, refuseMissing, serverAt } from '../vetting.ts';
import { codexReader } from './output.ts';
import { codexKeys, gatewayUrl, setUpCodex } from './setup.ts';

export const codex: Driver = { terms, furnish: setUpCodex, start, reader: codexReader, storedKeys: codexKeys };

/** It sends any word on as it is. */
const EFFORTS = ['off', 'none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];
/** Its own sandbox cannot start inside ours, and this is its setting for running in an outer one. */
const IN_OUTER_SANDBOX = '--dangerously-bypass-approvals-and-sandbox';
const THREAD_ID = /([\da-f-]{36})\.jsonl$/;

async function terms(hire: Hire): Promise<Terms> {
  refuseMissing('codex', '@openai/codex');
  refuseEffort('codex', hire.effort, EFFORTS);
  const gateway = gatewayUrl();
  // This loads its config, and fails where a turn would fail to start.
  await askOnce('starts', setUpCodex, hire, () => ({ command: ['codex', 'features', 'list'] }));
  const model = nameAt(gateway, 'openai', hire.model);
  return { model, ...(await serverAt(gateway ?? 'https://api.openai.com/v1', model, hire.price)) };
}

async function start({ prompt, cwd, stateDir }: Turn, { model }: Terms, { dir }: Home): Promise<Start> {
  const logs = keepConversation(dir, 'sessions', stateDir);
  // They are named by date, and those of its subagents come later.
  const thread = THREAD_ID.exec(logs()[0] ?? '')?.[1];
  // Without --cd, it would go on in the folder where the conversation began, and not in a copy of it.
  const flags = ['--json', '--skip-git-repo-check', `--cd=${cwd}`, IN_OUTER_SANDBOX, `--model=${model}`];
  return { command: ['codex', 'exec', ...flags, ...(thread ? ['resume', thread] : []), '-'], input: prompt, logs };
}
