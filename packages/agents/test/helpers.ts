import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PATH, scratch } from '@benchpipe/testing';
import { chooseAgent, runTurn } from '../src/index.ts';

process.env.PATH = PATH;
process.env.PI_CODING_AGENT_DIR = '/nonexistent';

/** A run folder, and a function that runs a turn in it: of a shell command, or of pi where there is none. */
export function setUp(t, files = {}) {
  const dir = scratch(t, files);
  const paths = {
    cwd: join(dir, 'runs/own/work'),
    stateDir: join(dir, 'runs/own/state'),
    transcript: join(dir, 'log'),
  };
  mkdirSync(paths.cwd, { recursive: true });
  const turn = ({ command, flags, ...options }) =>
    runTurn({
      agent: chooseAgent({ agentCommand: command, ...flags }),
      model: 'a/x',
      prompt: 'Do it',
      timeoutMs: 120_000,
      ...paths,
      ...options,
    });
  const read = (path) => readFileSync(join(paths.cwd, path), 'utf8');
  return { dir, ...paths, turn, read, log: () => readFileSync(paths.transcript, 'utf8') };
}
