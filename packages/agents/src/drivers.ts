import type { Agent } from './agent.ts';
import { claude } from './claude/driver.ts';
import { codex } from './codex/driver.ts';
import { commandDriver } from './command/driver.ts';
import type { Driver } from './driver.ts';
import { opencode } from './opencode/driver.ts';
import { pi } from './pi/driver.ts';

export function driverOf(agent: Agent): Driver {
  return agent.kind === 'command' ? commandDriver(agent.command) : { pi, claude, codex, opencode }[agent.kind];
}
