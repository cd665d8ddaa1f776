import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Command } from '@benchpipe/processes';
import { type Driver, Refusal, type Start, type Terms } from '../driver.ts';
import { keepConversation } from '../home/conversation.ts';
import { askOnce } from '../home/errand.ts';
import type { Home } from '../home/home.ts';
import { eventIn } from '../output/reports.ts';
import type { Hire, Turn } from '../types.ts';
import { nameAt, refuseEffort, refuseMissing, serverAt } from '../vetting.ts';
import { claudeReader } from './output.ts';
import { claudeKeys, connection, setUpClaude } from './setup.ts';

export const claude: Driver = { terms, furnish: setUpClaude, start, reader: claudeReader, storedKeys: claudeKeys };

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
const GET_SETTINGS = { type: 'control_request', request_id: 'terms', request: { subtype: 'get_settings' } };

/** It is started as for a turn and given no prompt. So it refuses now what it would refuse then, such as to run as root. */
async function terms(hire: Hire): Promise<Terms> {
  refuseMissing('claude', '@anthropic-ai/claude-code');
  refuseEffort('claude', hire.effort, EFFORTS);
  const gateway = connection().ANTHROPIC_BASE_URL;
  const model = nameAt(gateway, 'anthropic', hire.model);
  const answer = await askOnce(`${model} ${hire.effort}`, setUpClaude, hire, (home) => ({
    command: [...command(model, hire.effort, home), '--input-format', 'stream-json'],
    input: `${JSON.stringify(GET_SETTINGS)}\n`,
  }));
  const applied = answer
    .split('\n')
    .map((line) => eventIn(line)?.response?.response?.applied)
    .find(Boolean);
  if (!applied) throw new Refusal('claude did not say which model it would run: update it');
  if (applied.model.toLowerCase() !== model.toLowerCase())
    throw new Refusal(`claude would run ${applied.model} for "${model}": name that, so that the record says what ran`);
  const server = await serverAt(gateway || 'https://api.anthropic.com', model, hire.price);
  return { model, effort: applied.effort ?? undefined, ...server };
}

async function start({ effort, prompt, stateDir }: Turn, { model }: Terms, home: Home): Promise<Start> {
  // Those of its subagents lie deeper than projects/FOLDER/ID.jsonl.
  const sessions = keepConversation(home.dir, 'projects', stateDir)()
    .filter((path) => relative(stateDir, path).split(sep).length === 3)
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  // By its path, it is found from a copy of the workspace too.
  const resume = sessions[0] ? ['--resume', sessions[0]] : [];
  return { command: [...command(model, effort, home), '--include-partial-messages', ...resume], input: prompt };
}

function command(model: string, effort: string | undefined, { flags }: Home): Command {
  return [
    'claude',
    ...['--print', '--output-format', 'stream-json', '--verbose', '--dangerously-skip-permissions', ...flags],
    ...[`--model=${model}`, ...(effort ? ['--effort', effort] : [])],
  ];
}
