export { forEachConcurrently } from './concurrency.ts';
export { EXIT, InputError, raiseExit, reasonOf } from './exit.ts';
export { readTextFile } from './files.ts';
export { count, dollars, duration, single } from './flags.ts';
export { formatCost, formatSeconds, plain } from './format.ts';
export { notice, noticeOnce, outputClosed, print, reportBadInput } from './output.ts';
export { distPath, rootPath } from './paths.ts';
export { commandLine, refuseTerminalInput, runTool } from './tool.ts';
