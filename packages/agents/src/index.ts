export { type Agent, agentName, agentProblem, chooseAgent, THINKING_LEVELS } from './agent.ts';
export { git } from './git.ts';
export { addUsage, type Usage } from './output/usage.ts';
export { scrubber } from './secrets.ts';
export { storedRuns } from './stored-runs.ts';
export { runTurn } from './turn.ts';
export type { Progress, Started, Terminal, Turn, TurnResult } from './types.ts';
export { addHarnessFiles, createWorkspace, HARNESS_FILES } from './workspace.ts';
