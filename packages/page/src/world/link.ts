import type { Message, Setup } from '../protocol.ts';

export let setup: Setup;

let sendJson: (json: string) => void;
const told = new Set<string>();
/** A flood of errors or requests stops being reported here. */
const MOST_REPORTS = 20;
const reports = { error: 0, request: 0, blind: 0, unread: 0 };

export function connect(given: Setup, send: (json: string) => void): void {
  setup = given;
  sendJson = send;
  tell({ type: 'beat' });
}

export function tell(message: Message): void {
  sendJson(JSON.stringify(message));
}

/** Tells the engine of something once, however often it happens. */
export function report(message: Message & { type: keyof typeof reports }, identity: string): void {
  if (told.has(identity) || reports[message.type]++ >= MOST_REPORTS) return;
  told.add(identity);
  tell(message);
}

/** `reason` completes "the page ...", as in "runs a worker from another file". */
export function blind(reason: string): void {
  report({ type: 'blind', reason }, reason);
}

/** `reason` completes "the page ...", as in "is drawn with WebGL, which the player cannot read". */
export function unread(reason: string): void {
  report({ type: 'unread', reason }, reason);
}
