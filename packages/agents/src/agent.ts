import { InputError } from '@benchpipe/io';
import { type Access, accessOf } from '@benchpipe/processes';
import type { Attempt } from '@benchpipe/records';

const PROGRAMS = ['pi', 'claude', 'codex', 'opencode'] as const;

export type Agent = ({ kind: (typeof PROGRAMS)[number] } | { kind: 'command'; command: string }) & {
  access: Access;
  /** It gets the user's own instructions, skills, extensions and settings. */
  ownSetup: boolean;
};

export interface AgentFlags extends Partial<Access> {
  agent?: string;
  agentCommand?: string;
  ownSetup?: boolean;
}

export type Setup = Pick<Attempt, 'ownSetup' | 'sandbox'>;

/** The agent that the flags describe; pi where they name none. */
export function chooseAgent({ agent, agentCommand, ownSetup = false, ...flags }: AgentFlags): Agent {
  const how = { access: accessOf(flags), ownSetup };
  if (agentCommand !== undefined) {
    if (agentCommand.trim() === '') throw new InputError('--agent-command must be a shell command, got ""');
    return { kind: 'command', command: agentCommand, ...how };
  }
  const kind = PROGRAMS.find((program) => program === (agent ?? 'pi').toLowerCase());
  if (kind) return { kind, ...how };
  throw new InputError(
    `--agent must be one of ${PROGRAMS.join(', ')}, got "${agent}"; run any other agent with --agent-command`,
  );
}

/** For `attempt.agent`. A command may hold a key, so pass it through `scrubber` before it is stored. */
export function agentName(agent: Agent): string {
  return agent.kind === 'command' ? agent.command : agent.kind;
}

export function setupOf({ ownSetup, access }: Agent): Required<Setup> {
  return { ownSetup, sandbox: access.sandbox };
}

/** What makes this agent's runs other runs than the default's, in the store. Nothing, for the default. */
export function unusualSetup({ ownSetup, access }: Agent): string | undefined {
  return [ownSetup && 'own setup', !access.sandbox && 'no sandbox'].filter(Boolean).join(', ') || undefined;
}
