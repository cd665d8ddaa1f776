import { InputError } from '@benchpipe/cli';
import which from 'which';

export type Agent = { kind: 'pi' } | { kind: 'command'; command: string };

export const THINKING_LEVELS: readonly string[] = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh'];

/** The agent that `--agent` and `--agent-command` name; pi where neither is given. */
export function chooseAgent({ agent, agentCommand }: { agent?: string; agentCommand?: string }): Agent {
  if (agentCommand !== undefined) {
    if (agentCommand.trim() === '') throw new InputError('--agent-command must be a shell command, got ""');
    return { kind: 'command', command: agentCommand };
  }
  if (agent === undefined || agent.toLowerCase() === 'pi') return { kind: 'pi' };
  throw new InputError(`--agent must be pi, got "${agent}"; run any other agent with --agent-command`);
}

/** For `attempt.agent`. A command may hold a key, so pass it through `scrubber` before it is stored. */
export function agentName(agent: Agent): string {
  return agent.kind === 'pi' ? 'pi' : agent.command;
}

/** Why the agent cannot start, and what to do about it. */
export function agentProblem(agent: Agent, effort?: string): string | undefined {
  if (agent.kind !== 'pi') return undefined;
  if (!which.sync('pi', { nothrow: true })) {
    return 'pi is not on PATH: install it with "npm install -g @mariozechner/pi-coding-agent", or use --agent-command';
  }
  // pi would only warn, and then think at another level than the record says.
  if (effort !== undefined && !THINKING_LEVELS.includes(effort)) {
    return `pi's thinking level must be one of ${THINKING_LEVELS.join(', ')}, got "${effort}"`;
  }
  return undefined;
}
