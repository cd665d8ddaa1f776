export { forEachConcurrently } from '@benchpipe/io/concurrency';
export { EXIT, raiseExit } from './exit.ts';
export { count, dollars, duration, filled, option, share, single, temperature } from './flags.ts';
export { outputClosed, print, reportBadInput } from './output.ts';
export { PRICE_OPTION } from './price-option.ts';
export { ACCESS_OPTIONS, AGENT_OPTIONS, DEFAULT_MAX_COST_USD, PARTIAL_OPTION, STORE_OPTION } from './shared-options.ts';
export { commandLine, refuseTerminalInput, runTool } from './tool.ts';
