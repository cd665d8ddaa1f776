// What a library has to say on the way. A tool prints it; a program that imports benchpipe hears it only if it asks.
import { AsyncLocalStorage } from 'node:async_hooks';
import { basename } from 'node:path';
import { plain } from './format.ts';

/** `isIncomplete` says that some of the work could not be carried out. */
type Listener = (message: string, isIncomplete: boolean) => void;

interface Audience {
  hear: Listener;
  said: Set<string>;
}

export const toolName: string = basename(process.argv[1] ?? 'benchpipe', '.js');

const ofCall = new AsyncLocalStorage<Audience>();
let ofTool: Audience | undefined;

/** Makes this process a tool, which hears every notice. */
export function becomeTool(hear: Listener): void {
  ofTool = { hear, said: new Set() };
}

/** Whether the process is ours to end, and not a caller's. */
export function isTool(): boolean {
  return ofTool !== undefined;
}

/** Gives `hear` the notices of `work` alone. */
export function withNotices<T>(hear: ((message: string) => void) | undefined, work: () => T): T {
  return hear ? ofCall.run({ hear: (message) => hear(message), said: new Set() }, work) : work();
}

/** One line. */
export function notice(message: string): void {
  audience()?.hear(plain(message), false);
}

export function noticeOnce(message: string): void {
  const said = audience()?.said;
  if (!said?.has(message)) notice(message);
  said?.add(message);
}

/** A notice after which a tool exits 3. */
export function noticeIncomplete(message: string): void {
  audience()?.hear(plain(message), true);
}

function audience(): Audience | undefined {
  return ofCall.getStore() ?? ofTool;
}
