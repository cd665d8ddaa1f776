import { claudeReader } from '../claude/output.ts';
import { codexReader } from '../codex/output.ts';
import type { Driver } from '../driver.ts';
import { keysInFiles } from '../keys/find.ts';
import { opencodeReader } from '../opencode/output.ts';
import type { Reader } from '../output/reports.ts';
import { fromPi } from '../pi/output.ts';
import { setUpPi } from '../pi/setup.ts';
import { filesNamedIn } from './named-files.ts';

/** The user's own shell command, which may start any agent. */
export function commandDriver(command: string): Driver {
  return {
    terms: async ({ model, price }) => ({ model, price, isLocal: false }),
    furnish: async (dir, hire) => ({
      ...(hire.agent.ownSetup && (await setUpPi(dir, hire))),
      named: filesNamedIn(command),
    }),
    start: async () => ({ command: ['/bin/sh', '-c', command] }),
    reader: anyAgentReader,
    storedKeys: () => filesNamedIn(command).flatMap(keysInFiles),
  };
}

export function anyAgentReader(): Reader {
  const [claude, codex, opencode] = [claudeReader(), codexReader(), opencodeReader()];
  return (event) => fromPi(event) ?? claude(event) ?? codex(event) ?? opencode(event);
}
