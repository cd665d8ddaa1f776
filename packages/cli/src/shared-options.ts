// Options that several tools have, with one meaning.
import { DEFAULT_STORE } from '@benchpipe/records/workspace';
import { single } from './flags.ts';

/** For a tool that runs a test command or an agent. */
export const ACCESS_OPTIONS = {
  share: {
    type: 'string',
    array: true,
    requiresArg: true,
    describe: 'A file or folder that model-written code may read and change (repeats)',
  },
  'pass-env': { type: 'string', array: true, requiresArg: true, describe: 'A variable that it is given (repeats)' },
  sandbox: {
    type: 'boolean',
    default: true,
    describe: 'Keep it from your files (--no-sandbox is for those already inside a container)',
  },
} as const;

export const AGENT_OPTIONS = {
  agent: {
    type: 'string',
    requiresArg: true,
    coerce: single('agent'),
    describe: 'The coding agent: pi (the default), claude, codex or opencode',
  },
  'agent-command': {
    type: 'string',
    requiresArg: true,
    coerce: single('agent-command'),
    describe: 'A shell command to run as the agent',
  },
  'own-setup': {
    type: 'boolean',
    describe: 'Give the agent your own instructions, skills, extensions, MCP servers and settings. Tables show it',
  },
  ...ACCESS_OPTIONS,
} as const;

/** For a verifier. */
export const STORE_OPTION = {
  type: 'string',
  requiresArg: true,
  default: DEFAULT_STORE,
  coerce: single('dir'),
  describe: 'Where to look for a workspace that is no longer where its record says',
} as const;

export const PARTIAL_OPTION = {
  type: 'boolean',
  describe: 'The records were filtered on purpose, so none counts as missing',
} as const;

export { DEFAULT_MAX_COST_USD } from '@benchpipe/prices/given';
