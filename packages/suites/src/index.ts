export { builtInSuite, builtInSuiteNames, suiteOf } from './built-in.ts';
export { allowsLibraries } from './libraries.ts';
export { loadSuite, suiteCalled } from './load.ts';
export { checksFor, modesOf, promptFor, tasksOf } from './modes.ts';
